/** Moves the focus to a nearby control when the focused one disappears, so that keyboard users keep their place. */

import { useLayoutEffect } from "preact/hooks";

type Focusable = HTMLElement | SVGElement;

/** Without text fields, which would bring up a phone's keyboard. */
const NEIGHBOURS = "button, a[href], select, summary, [type=checkbox], [tabindex='0']";

/** How long a screen reader has to notice a dialog before the focus moves on to its field. */
const FIELD_DELAY_MS = 800;

/** The focused element and its position. A range stays in place even after the element is removed. */
let held: { element: Focusable; place: Range } | null = null;
/** A control that lost the focus by being disabled. It gets it back, unless the player has moved on. */
let disabledControl: Focusable | null = null;
let byKeyboard = false;

export function keepFocus(): void {
  let due = false;
  const letGo = () => (held = disabledControl = null);
  addEventListener("focusin", hold);
  addEventListener("click", hold, { capture: true });
  addEventListener(
    "pointerdown",
    () => {
      byKeyboard = false;
      letGo();
    },
    { capture: true },
  );
  addEventListener(
    "keydown",
    ({ key }) => {
      byKeyboard = true;
      if (key === "Tab") letGo();
    },
    { capture: true },
  );
  function restoreIfDue() {
    if (!due) return;
    due = false;
    restore();
  }
  new MutationObserver(() => {
    if (due) return;
    due = true;
    // A task later, so that code that moves the focus on purpose runs first.
    setTimeout(restoreIfDue);
    // But before the next frame, in which Firefox would tell a screen reader that the focus is on the document.
    requestAnimationFrame(restoreIfDue);
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}

/** A `ref` that focuses the next step of a move as it appears, if the player is using the keyboard. */
export function followKeyboard(next: Focusable | null): void {
  if (next && byKeyboard) queueMicrotask(() => next.focus());
}

/**
 * Calls `lead`, which moves the focus to a new decision, as soon as the whole page has rendered. An effect would wait
 * for the next frame, and a key pressed before that would go to the control of the last decision.
 */
export function useLead(lead: () => void, occasion: unknown[]): void {
  useLayoutEffect(() => queueMicrotask(lead), occasion);
}

/**
 * Opens a dialog. A keyboard user's focus goes to the dialog itself, and to its `autofocus` field after a moment or at
 * the next key. If it went straight to a field, Orca would say nothing, and take what is typed for its own commands.
 */
export function showModal(dialog: HTMLDialogElement): void {
  dialog.autofocus = byKeyboard;
  dialog.showModal();
  if (!byKeyboard) return;
  function enter() {
    removeEventListener("keydown", enter, { capture: true });
    if (document.activeElement === dialog) dialog.querySelector<Focusable>("[autofocus]")?.focus();
  }
  dialog.focus(); // Not every browser heeds `autofocus` on a dialog.
  addEventListener("keydown", enter, { capture: true });
  setTimeout(enter, FIELD_DELAY_MS);
}

/** Spread onto a group of controls. When one of them loses the focus, it goes to the element with this id. */
export function restingOn(id: string) {
  return { "data-focus-rest": id };
}

function hold({ target }: Event): void {
  // Safari gives no focus to what is tapped.
  const element =
    document.activeElement === document.body
      ? (target as Element).closest<Focusable>("a, button")
      : (document.activeElement as Focusable | null);
  if (!element) return;
  const place = new Range();
  place.setStartBefore(element);
  place.collapse(true);
  held = { element, place };
  disabledControl = null;
}

function restore(): void {
  if (disabledControl && takesFocus(disabledControl)) return;
  if (!held) return;
  const { element, place } = held;
  const focused = document.activeElement === element;
  // A control that was only moved gets the focus back, except a field, which would reopen a phone's keyboard.
  if (focused || element.matches("input") ? isUsable(element) : takesFocus(element)) return;
  const disabled = element.matches(":disabled") ? element : disabledControl;
  const passesOn = (group: Element) => successorsIn(group, place).some(takesFocus);
  if (groupsAround(place.startContainer as Element).some(passesOn)) disabledControl = disabled;
}

function groupsAround(element: Element | null): Element[] {
  return element && element !== document.body ? [element, ...groupsAround(element.parentElement)] : [];
}

/**
 * Where the focus may go, best first: the group's `restingOn`, the controls after `place`, those before, the group.
 * If only the app's root is left around it, the page has changed, and the focus goes to its start once it has loaded.
 */
function successorsIn(group: Element, place: Range): Focusable[] {
  if (group.id === "app")
    return ["#top-line", "h1"].flatMap((start) => [...group.querySelectorAll<Focusable>(start)]);
  const rest = document.getElementById(group.getAttribute("data-focus-rest") ?? "");
  const controls = [...group.querySelectorAll<Focusable>(NEIGHBOURS)];
  const isAfter = (control: Focusable) => place.comparePoint(control, 0) >= 0;
  return [
    ...(rest ? [rest] : []),
    ...controls.filter(isAfter),
    ...controls.filter((control) => !isAfter(control) && !control.contains(group)).reverse(),
    ...(group.hasAttribute("tabindex") ? [group as Focusable] : []),
  ];
}

function isUsable(element: Focusable): boolean {
  const shown = element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
  return shown && !element.matches(":disabled, [inert], [inert] *");
}

function takesFocus(element: Focusable): boolean {
  if (!isUsable(element)) return false;
  element.focus({ preventScroll: !byKeyboard });
  return document.activeElement === element;
}
