let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), { capture: true });
addEventListener("pointerdown", () => (byKeyboard = false), { capture: true });

/** As a `ref`, takes someone who plays by keyboard to the next step of their move as it appears. */
export function followKeyboard(next: HTMLElement | null): void {
  if (next && byKeyboard) queueMicrotask(() => next.focus());
}
