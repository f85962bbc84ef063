/** Wrappers that show icons, and give a screen reader words instead. */

import type { ComponentChildren } from "preact";
import "./spoken.css";

type SpokenProps = { words: string; class?: string; children: ComponentChildren };

/** Icons, in whose place a screen reader says `words`. */
export function Spoken({ words, class: name, children }: SpokenProps) {
  return (
    <span class={name} role="img" aria-label={words}>
      <Face>{children}</Face>
    </span>
  );
}

/** A button's visible content, and the label that a screen reader says instead. */
export function Labelled({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <>
      <Face>{children}</Face>
      <span class="visually-hidden">{label}</span>
    </>
  );
}

function Face({ children }: { children: ComponentChildren }) {
  return (
    <span class="pr-face" aria-hidden="true">
      {children}
    </span>
  );
}
