/** A card that lies in a city, drawn as a small tile. */

import { labelled } from "../../../i18n/format";
import { tip } from "../../../ui/feedback/Tip";
import { Icon } from "../../../ui/Icon";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { ART } from "../art";
import { categoryOf, Picture } from "../cards/Card";
import { aboutStack, prestigeOf, type Stack, stateOf } from "./stacks";

type Props = {
  stack: Stack;
  /** True for the first of its list, where the Tab key stops. */
  first: boolean;
  /** The move that a click chooses, if it does more than enlarge the card. */
  move?: string;
  chosen?: boolean;
  suggested?: boolean;
  onClick(): void;
};

export function Tile({ stack, first, move, chosen, suggested = false, onClick }: Props) {
  return (
    <button
      type="button"
      class="pr-tile-button"
      data-standing={stack.card}
      aria-pressed={chosen}
      tabIndex={first || chosen ? 0 : -1}
      onClick={onClick}
      {...tip(aboutStack(stack))}
      {...suggestedIf(suggested)}
    >
      <TileFace stack={stack} />
      <span class="visually-hidden">{labelled(move, aboutStack(stack))}</span>
    </button>
  );
}

export function TileFace({ stack }: { stack: Stack }) {
  const { face, copies } = stack;
  if (face.deck === "opes") return null;
  const prestige = prestigeOf(face);
  const state = stateOf(stack);
  return (
    <span class="pr-tile" data-category={categoryOf(face)} data-state={state} aria-hidden="true">
      <Picture face={face} />
      <bdi class="pr-tile-name">{face.name}</bdi>
      {prestige && <b class="pr-tile-prestige">{prestige}</b>}
      {copies > 1 && <b class="pr-tile-copies">{copies}×</b>}
      {state && <Icon art={ART.activate} size="1rem" class="pr-tile-state" />}
    </span>
  );
}
