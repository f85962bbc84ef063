import type { ComponentChildren } from "preact";
import { tip } from "../../../ui/feedback/Tip";
import { Rank } from "../../../ui/pieces/Rank";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { Labelled } from "./Spoken";

type Props = {
  /** Names the piece among those that can be chosen, as `data-piece`. */
  id: string;
  /** All that a screen reader is told: the move, what the piece says, and what is in the way. */
  label: string;
  hint?: string;
  lit?: boolean;
  /** Undefined for a piece that cannot be chosen now. */
  chosen?: boolean;
  suggested?: boolean;
  /** Its place in the viewer's plan. */
  rank?: number;
  /** A click only explains why the move is not allowed. */
  refused?: boolean;
  /** The Tab key stops at the lit pieces and at the first of each list. The arrows reach the rest. */
  first: boolean;
  onClick(): void;
  children: ComponentChildren;
};

/** A card, pile or token as a button. It is lit while it can be played. */
export function PieceButton(props: Props) {
  const {
    id,
    label,
    hint = label,
    lit,
    chosen,
    suggested = false,
    refused,
    first,
    onClick,
    children,
  } = props;
  return (
    <button
      type="button"
      class="pr-piece"
      data-piece={id}
      data-lit={lit || undefined}
      aria-pressed={chosen}
      aria-disabled={refused || undefined}
      tabIndex={lit || chosen || first ? 0 : -1}
      onClick={onClick}
      {...tip(hint)}
      {...suggestedIf(suggested)}
    >
      <Labelled label={label}>{children}</Labelled>
      <Rank n={props.rank} />
    </button>
  );
}
