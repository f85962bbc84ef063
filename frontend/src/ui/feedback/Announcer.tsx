/** The live regions through which the pages speak to screen readers. */

import { type Signal, useSignal } from "@preact/signals";
import { type ComponentChildren, render } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** How long a message stays in its region: enough to be read out, but not to be found later while browsing. */
const KEPT_MS = 5000;

/**
 * Orca drops an addition to a live region if many other changes follow it, as when the board is redrawn, or if
 * the same region gets another before it has caught up. So sentences wait until the page is drawn, and are added
 * as one paragraph, to each of several regions in turn.
 */
const GATHER_MS = 100;
/** Orca also drops what is waiting to be said when it learns that the focus has moved. */
const AFTER_FOCUS_MS = 500;
const REGIONS = [0, 1, 2];

type Message = { id: number; sentences: string[] };

/** A modal dialog silences all that is outside it, so it has an announcer of its own. The last one is used. */
const announcers: Signal<Message[]>[] = [];
const gathered: string[] = [];
let lastId = 0;
let focusMovedAt = Number.NEGATIVE_INFINITY;

/** Has a screen reader say something, after all that was announced before. Not to be called while rendering. */
export function announce(content: ComponentChildren): void {
  const sheet = document.createElement("div");
  render(content, sheet);
  const sentence = wordsOf(sheet);
  render(null, sheet);
  if (sentence === "") return;
  if (gathered.length === 0) setTimeout(speak, GATHER_MS);
  gathered.push(sentence);
}

function noteFocus(): void {
  focusMovedAt = performance.now();
}

function speak(): void {
  const wait = focusMovedAt + AFTER_FOCUS_MS - performance.now();
  if (wait > 0) return void setTimeout(speak, wait);
  const message = { id: ++lastId, sentences: gathered.splice(0) };
  const messages = announcers.at(-1);
  if (!messages) return;
  messages.value = [...messages.peek(), message];
  setTimeout(() => (messages.value = messages.peek().filter((each) => each !== message)), KEPT_MS);
}

/** An element's text as a screen reader has it: with the names of icons, and without what is hidden. */
export function wordsOf(element: Element): string {
  return read(element)
    .replace(/\s+/g, " ")
    .replace(/ (?=[.,:;])/g, "")
    .trim();
}

function read(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  const { display } = getComputedStyle(node);
  if (node.getAttribute("aria-hidden") === "true" || display === "none") return "";
  const label = node.getAttribute("aria-label");
  if (label !== null) return ` ${label} `;
  return (display === "block" ? " " : "") + [...node.childNodes].map(read).join("");
}

export function Announcer() {
  const messages = useSignal<Message[]>([]);
  useLayoutEffect(() => {
    announcers.push(messages);
    addEventListener("focusin", noteFocus);
    return () => void announcers.splice(announcers.indexOf(messages), 1);
  }, []);
  return (
    <div class="announcer visually-hidden">
      {REGIONS.map((region) => (
        <div key={region} aria-live="polite" aria-relevant="additions">
          {messages.value
            .filter(({ id }) => id % REGIONS.length === region)
            .map(({ id, sentences }) => (
              <p key={id}>
                {sentences.map((sentence, index) => (
                  <span key={index}>
                    {sentence}
                    <br />
                  </span>
                ))}
              </p>
            ))}
        </div>
      ))}
    </div>
  );
}
