const IDLE_MS = 2 * 60_000;

let stirredAt = Date.now();

for (const type of ["pointerdown", "pointermove", "keydown", "focus"])
  addEventListener(type, () => (stirredAt = Date.now()), { capture: true, passive: true });

/** A page that was left on the screen must not keep notifications from its owner's phone. */
export function isLooking(): boolean {
  return !document.hidden && Date.now() - stirredAt < IDLE_MS;
}
