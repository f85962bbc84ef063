/** Finds the page's controls, and reads what each says and where it is. */

import type { Point } from "../pieces/points";
import type { Look } from "./changes";

/** A dialog counts as a control, because a tap on its backdrop closes it. */
const CONTROLS = "button, a[href], summary, label, [role=button], [role=slider], dialog";

export function controlAround(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** The control at a point, even if its own picture covers it, as may happen to an SVG shape. */
export function controlAt({ x, y }: Point): Element | null {
  return document.elementsFromPoint(x, y).map(controlAround).find(Boolean) ?? null;
}

/** Reads the visible controls. An open dialog hides all those outside it. */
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

/** The visible text and the accessible labels in a node, except those of a running clock. */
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
