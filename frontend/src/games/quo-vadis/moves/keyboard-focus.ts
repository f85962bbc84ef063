/** Takes someone who plays by keyboard to the next step of a move, and to what waits for their answer. */

import { followKeyboard, useLead } from "../../../ui/keyboard/focus";
import type { Draft } from "../state/move-draft";
import type { Stage } from "../state/stage";

export const DESK = "qv-desk";
const CONFIRM = "[data-confirm]";
const SPACE_FOR_CAESAR = "[data-space][data-lit] [role=button]";
/** Whoever has the focus anywhere else is busy: typing, reading, or choosing something. */
const AT_REST = `body, :disabled, #board, #${DESK}, #${DESK} > *`;

function leadTo(selector: string): void {
  // Once it is drawn.
  setTimeout(() => followKeyboard(document.querySelector<HTMLElement>(selector)));
}

/** After a piece was pressed. */
export function leadOn(draft: Draft): void {
  const [committee, move] = [draft.committee.peek(), draft.move.peek()];
  if (committee) {
    const { here, onward } = draft.movesAt(committee);
    leadTo(here.length + onward.length === 1 ? CONFIRM : ".qv-choices .qv-option");
  } else if (draft.holdsCaesar.peek()) leadTo(move ? CONFIRM : SPACE_FOR_CAESAR);
}

export function leadToConfirm(): void {
  leadTo(CONFIRM);
}

/** Drops the move that was being chosen, and goes back to the piece that it began with. */
export function cancel(draft: Draft): void {
  const committee = draft.committee.peek();
  if (committee) leadTo(`[data-committee="${CSS.escape(committee)}"] [role=button]`);
  else if (draft.holdsCaesar.peek()) leadTo(SPACE_FOR_CAESAR);
  draft.clear();
}

export function useLeadToAnswer(stage: Stage): void {
  const awaited = stage.play.pending.value === null && !stage.play.past ? awaiting(stage) : null;
  useLead(() => {
    if (awaited && document.activeElement?.matches(AT_REST))
      followKeyboard(document.querySelector<HTMLElement>(awaited));
  }, [awaited]);
}

/** An offer gets the focus as a whole and not on "Accept", so that a stray Enter strikes no deal. */
function awaiting({ game, draft, received, asked, mover, me }: Stage): string | null {
  const { phase, talks } = game.value;
  const moving = me.value !== null && mover.value === me.value;
  if (draft.carried.value.length > 0) return CONFIRM;
  if (received.value[0]) return `#${DESK} [data-offer="${received.value[0].id}"]`;
  if (asked.value || (moving && talks.motion)) return `#${DESK} .qv-motion`;
  return moving && phase.type === "placing_caesar" ? SPACE_FOR_CAESAR : null;
}
