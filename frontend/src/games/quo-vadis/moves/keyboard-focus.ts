/** Moves the keyboard focus to the next step of a move, and to whatever waits for the player's answer. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { followKeyboard, useLead } from "../../../ui/keyboard/focus";
import type { MoveDraft } from "../state/move-draft";
import type { Stage } from "../state/stage";

export const CARD_LIST = "qv-cards";
const CONFIRM = "[data-confirm]";
const SPACE_FOR_CAESAR = "[data-space][data-lit] [role=button]";
/** The focus is taken only from these. Anywhere else the player is typing, reading or choosing something. */
const IDLE_FOCUS = `body, :disabled, #board, #${CARD_LIST}, #${CARD_LIST} > :not(form)`;

function focusSoon(selector: string): void {
  // The element exists only after the next render.
  setTimeout(() => followKeyboard(document.querySelector<HTMLElement>(selector)));
}

/** Call it after a piece was pressed. */
export function focusNextStep(draft: MoveDraft): void {
  const [committee, move] = [draft.committee.peek(), draft.move.peek()];
  if (committee) {
    const { here, onward } = draft.movesAt(committee);
    focusSoon(here.length + onward.length === 1 ? CONFIRM : ".qv-choices .qv-option");
  } else if (draft.holdsCaesar.peek()) focusSoon(move ? CONFIRM : SPACE_FOR_CAESAR);
}

export function focusConfirm(): void {
  focusSoon(CONFIRM);
}

/** Drops the move that was being chosen, and goes back to the piece that it began with. */
export function cancel(draft: MoveDraft): void {
  const committee = draft.committee.peek();
  if (committee) focusSoon(`[data-committee="${CSS.escape(committee)}"] [role=button]`);
  else if (draft.holdsCaesar.peek()) focusSoon(SPACE_FOR_CAESAR);
  draft.clear();
}

export function useFocusOnRequest(stage: Stage): void {
  const awaited = stage.play.pending.value === null && !stage.play.past ? requestSelector(stage) : null;
  useLead(() => {
    if (awaited && document.activeElement?.matches(IDLE_FOCUS))
      followKeyboard(document.querySelector<HTMLElement>(awaited));
  }, [awaited]);
}

/** An offer gets the focus as a whole and not on "Accept", so that a stray Enter strikes no deal. */
function requestSelector({ game, draft, received, asked, mover, me }: Stage): string | null {
  const { phase, talks } = game.value;
  const moving = me.value !== null && mover.value === me.value;
  if (draft.carried.value.length > 0) return CONFIRM;
  if (received.value[0]) return `#${CARD_LIST} [data-offer="${received.value[0].id}"]`;
  if (asked.value || (moving && talks.motion)) return `#${CARD_LIST} .qv-motion`;
  return moving && phase.type === "placing_caesar" ? SPACE_FOR_CAESAR : null;
}

/** An element with this ref has the focus when it appears, and gives it back when it goes. */
export function useFocusWhileShown<Shown extends HTMLElement>() {
  const shown = useRef<Shown>(null);
  useLayoutEffect(() => {
    const [opener, element] = [document.activeElement as HTMLElement | null, shown.current];
    element?.focus({ preventScroll: true });
    return () => {
      if (!element?.contains(document.activeElement)) return;
      (opener?.isConnected ? opener : document.getElementById(CARD_LIST))?.focus({ preventScroll: true });
    };
  }, []);
  return shown;
}
