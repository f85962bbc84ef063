/** Moves the keyboard focus from one step of a move to the next. */

import { stepThrough } from "../../../ui/keyboard/arrows";
import { followKeyboard, useLead } from "../../../ui/keyboard/focus";
import type { Stage } from "../state/stage";

/** The controls that can start a decision, the likeliest first. */
const FIRST_CONTROLS = [
  "[data-continue]",
  "[data-confirm]",
  ".pr-search [data-lit]",
  ".pr-hand :is([data-lit], .pr-buy)",
  ".pr-centre [data-lit]:not(.pr-market *)",
  "[data-end-turn]",
];

function focusFirst(...selectors: string[]) {
  followKeyboard(selectors.map((each) => document.querySelector<HTMLElement>(each)).find(Boolean) ?? null);
}

/** Focuses each new decision, unless the focus is elsewhere on the page, as in the chat. */
export function useFocusOnDecision({ choice, fight, play }: Stage) {
  const due = (fight.value !== null || choice.actions.value.length > 0) && play.pending.value === null;
  const task =
    due && JSON.stringify([choice.decision.value, fight.value?.gauls.round, choice.discardable.value]);
  useLead(() => {
    const resting = "body, #board, .top-line-controls *, [inert] *";
    if (task && document.activeElement?.matches(resting)) focusFirst(...FIRST_CONTROLS);
  }, [task]);
}

/** Once a choice is rendered, moves the focus to the card's question or to the confirm button. */
export function focusQuestion() {
  setTimeout(() => focusFirst(".pr-chosen-card button", "[data-confirm]"));
}

/** Moves the focus to the next step if a click, which bubbles up from a piece, has chosen that piece. */
export function focusNextStep({ target }: MouseEvent) {
  setTimeout(() => {
    if (!(target instanceof Element && target.matches("[aria-pressed=true]"))) return;
    if (target.closest(".pr-chosen-card")) focusFirst("[data-confirm]");
    else focusFirst(".pr-chosen-card button", "[data-confirm]");
  });
}

/** Drops the choice, and focuses the piece with which it began. */
export function cancel({ choice }: Stage) {
  const piece = choice.chosen.value?.piece;
  choice.clear();
  if (piece) focusFirst(`[data-piece="${piece}"]`);
}

export function onKey(stage: Stage, event: KeyboardEvent) {
  if (event.key !== "Escape") stepThroughList(event);
  // In a dialog, Escape closes that and nothing else.
  else if (!(event.target instanceof Element && event.target.closest("dialog"))) cancel(stage);
}

function stepThroughList(event: KeyboardEvent) {
  const list =
    event.target instanceof HTMLButtonElement ? event.target.closest("ul, ol, .pr-city-land") : null;
  const buttons = [...(list?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
  const shown = buttons.filter((button) => button.offsetWidth > 0);
  stepThrough(event, shown);
}
