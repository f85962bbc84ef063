/** Detects whether someone is using this page, so that the server can skip their notifications. */

const IDLE_MS = 2 * 60_000;

let lastInputAt = Date.now();

for (const type of ["pointerdown", "pointermove", "keydown", "focus"])
  addEventListener(type, () => (lastInputAt = Date.now()), { capture: true, passive: true });

/** True if the page is visible and had input lately. An unattended page must not suppress notifications. */
export function isLooking(): boolean {
  return !document.hidden && Date.now() - lastInputAt < IDLE_MS;
}
