import { type ReadonlySignal, signal } from "@preact/signals";

const SECOND = 1000;

/**
 * The server's clock: its last reading, plus what a monotonic timer has counted since. That timer may stand
 * still while a phone sleeps, and the ping on waking makes up for it.
 */
export class ServerClock {
  readonly #now = signal(0, {
    watched: () => {
      this.#watched = true;
      this.#next = setTimeout(() => this.#tick());
    },
    unwatched: () => {
      this.#watched = false;
      clearTimeout(this.#next);
    },
  });
  #ahead = 0;
  #watched = false;
  #next: ReturnType<typeof setTimeout> | undefined;

  /** The time, rounded up to a second, so that all countdowns tick together and none shows more time than is left. */
  get now(): ReadonlySignal<number> {
    return this.#now;
  }

  set(reading: number): void {
    this.#ahead = reading - performance.now();
    this.#tick();
  }

  #tick(): void {
    const exact = performance.now() + this.#ahead;
    const now = (Math.floor(exact / SECOND) + 1) * SECOND;
    clearTimeout(this.#next);
    if (this.#watched) this.#next = setTimeout(() => this.#tick(), Math.ceil(now - exact));
    this.#now.value = now;
  }
}
