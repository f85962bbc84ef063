/** Lets a board remember what has just happened, such as the last move, which the state does not hold. */

import { type Signal, signal } from "@preact/signals";
import type { GameTypes, Play } from "../game";

/**
 * A signal that `next` updates with each move's events. It returns to `blank` when the state jumps, as after a
 * take-back, because those events then no longer lead to the position shown.
 */
export function followEvents<G extends GameTypes, T>(
  play: Pick<Play<G>, "onEvents" | "onJump">,
  blank: T,
  next: (before: T, events: G["event"][]) => T,
): Signal<T> {
  const remembered = signal(blank);
  play.onEvents((events) => (remembered.value = next(remembered.peek(), events)));
  play.onJump(() => (remembered.value = blank));
  return remembered;
}
