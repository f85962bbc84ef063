/** Finds the page's controls, and reads what each says and where it is. */

import type { Look, Point } from "./changes";

/** A dialog is one because a tap beside it closes it. */
const CONTROLS = "button, a[href], summary, label, [role=button], [role=slider], dialog";

export function controlAround(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** Also one that lies under its own picture, as an SVG shape may. */
export function controlAt({ x, y }: Point): Element | null {
  return document.elementsFromPoint(x, y).map(controlAround).find(Boolean) ?? null;
}

/** Those that can be seen. An open dialog hides all others. */
export function readControls(): Map<Element, Look> {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const looks = new Map<Element, Look>();
  for (const control of [...(dialog ? [dialog] : []), ...(dialog ?? document).querySelectorAll(CONTROLS)]) {
    const box = control.getBoundingClientRect();
    if (box.width === 0 || getComputedStyle(control).visibility !== "visible") continue;
    const words = control.matches("dialog, [data-repeatable]") ? "" : wordsIn(control);
    looks.set(control, {
      box,
      says: [words, control.getAttribute("href"), ...meaningsAround(control)].join("\n"),
      waiting: control.matches(":disabled, [aria-busy=true]"),
    });
  }
  return looks;
}

/** Both those shown and those spoken, but not a running clock's. */
function wordsIn(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.getAttribute("role") === "timer") return "";
  let words = node.getAttribute("aria-label") ?? "";
  for (let child = node.firstChild; child; child = child.nextSibling) words += wordsIn(child);
  return words;
}

function meaningsAround(element: Element | null): (string | null)[] {
  const marked = element?.closest("[data-meaning]");
  return marked ? [marked.getAttribute("data-meaning"), ...meaningsAround(marked.parentElement)] : [];
}
