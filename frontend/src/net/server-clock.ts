import { signal } from "@preact/signals";

/**
 * The server's clock: its last reading, plus what a monotonic timer has counted since. That timer may stand
 * still while a phone sleeps, and the ping on waking makes up for it.
 */
export class ServerClock {
  readonly #ahead = signal(0);

  set(reading: number): void {
    this.#ahead.value = reading - performance.now();
  }

  /** Milliseconds until a moment on the server's clock, or 0. Its caller follows each new reading. */
  until(moment: number): number {
    return Math.max(0, moment - performance.now() - this.#ahead.value);
  }
}
