/** The live region through which the pages speak to screen readers. */

import { type Signal, useSignal } from "@preact/signals";
import { type ComponentChildren, render } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** How long a sentence stays in the region: enough to be read out, but not to be found later while browsing. */
const KEPT_MS = 5000;

type Sentence = { id: number; text: string };

/** A modal dialog silences all that is outside it, so it has an announcer of its own. The last one is used. */
const announcers: Signal<Sentence[]>[] = [];
let lastId = 0;

/** Has a screen reader say something, after all that was announced before. Not to be called while rendering. */
export function announce(content: ComponentChildren): void {
  const sheet = document.createElement("div");
  render(content, sheet);
  const sentence = { id: ++lastId, text: wordsOf(sheet) };
  render(null, sheet);
  const sentences = announcers.at(-1);
  if (!sentences || sentence.text === "") return;
  sentences.value = [...sentences.peek(), sentence];
  setTimeout(() => (sentences.value = sentences.peek().filter((each) => each !== sentence)), KEPT_MS);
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
  if (node.getAttribute("aria-hidden") === "true" || getComputedStyle(node).display === "none") return "";
  const label = node.getAttribute("aria-label");
  return label === null ? [...node.childNodes].map(read).join("") : ` ${label} `;
}

export function Announcer() {
  const sentences = useSignal<Sentence[]>([]);
  useLayoutEffect(() => {
    announcers.push(sentences);
    return () => void announcers.splice(announcers.indexOf(sentences), 1);
  }, []);
  return (
    <div class="announcer visually-hidden" aria-live="polite" aria-relevant="additions">
      {sentences.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
