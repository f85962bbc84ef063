/** Leads whoever plays by keyboard from one step of a move to the next. */

import { stepThrough } from "../../../ui/keyboard/arrows";
import { followKeyboard, useLead } from "../../../ui/keyboard/focus";
import type { Stage } from "../state/stage";

/** Where a decision begins, the likeliest first. */
const BEGINNINGS = [
  "[data-continue]",
  "[data-confirm]",
  ".pr-search [data-lit]",
  ".pr-hand :is([data-lit], .pr-buy)",
  ".pr-centre [data-lit]:not(.pr-market *)",
  "[data-end-turn]",
];

function goTo(...selectors: string[]) {
  followKeyboard(selectors.map((each) => document.querySelector<HTMLElement>(each)).find(Boolean) ?? null);
}

/** Goes to each new decision, unless the player has gone off to read or write something. */
export function useLeadToDecision({ choice, fight, play }: Stage) {
  const due = (fight.value !== null || choice.actions.value.length > 0) && play.pending.value === null;
  const task =
    due && JSON.stringify([choice.occasion.value, fight.value?.gauls.round, choice.discardable.value]);
  useLead(() => {
    const resting = "body, #board, .top-line-controls *, [inert] *";
    if (task && document.activeElement?.matches(resting)) goTo(...BEGINNINGS);
  }, [task]);
}

/** Once a choice has been drawn, goes on to the card's question or to the confirm button. */
export function leadToQuestion() {
  setTimeout(() => goTo(".pr-bench button", "[data-confirm]"));
}

/** For a click that bubbles up from a piece, which may have been chosen by it. */
export function leadOn({ target }: MouseEvent) {
  setTimeout(() => {
    if (!(target instanceof Element && target.matches("[aria-pressed=true]"))) return;
    if (target.closest(".pr-bench")) goTo("[data-confirm]");
    else goTo(".pr-bench button", "[data-confirm]");
  });
}

/** Drops the choice, and goes back to the piece with which it began. */
export function cancel({ choice }: Stage) {
  const piece = choice.chosen.value?.piece;
  choice.clear();
  if (piece) goTo(`[data-piece="${piece}"]`);
}

export function onKey(stage: Stage, event: KeyboardEvent) {
  if (event.key !== "Escape") stepThroughList(event);
  // In a dialog, Escape closes that and nothing else.
  else if (!(event.target instanceof Element && event.target.closest("dialog"))) cancel(stage);
}

function stepThroughList(event: KeyboardEvent) {
  const list = event.target instanceof HTMLButtonElement ? event.target.closest("ul, ol") : null;
  const buttons = [...(list?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
  const shown = buttons.filter((button) => button.offsetWidth > 0);
  stepThrough(event, shown);
}
