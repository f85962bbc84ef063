import { signal } from "@preact/signals";
import type { Patch, TableMessage } from "../../net/types.gen";

const LONGEST_PAUSE_MS = 1200;

/** What the queue needs of the animator. */
type Pace = { backlog: number; readonly remaining: number };

/**
 * Passes the server's patches on one after another, each once the move before it has been shown. The guide can also
 * hold them back while a lesson is read. Those then follow at the pace at which they came.
 */
export class PatchQueue {
  /** Whether the page is behind the server. */
  readonly waiting = signal(false);

  readonly #pass: (message: TableMessage) => void;
  readonly #pace: Pace;
  readonly #queue: { patch: Patch; pause: number }[] = [];
  #held = false;
  #lastCame = performance.now();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(pass: (message: TableMessage) => void, pace: Pace) {
    this.#pass = pass;
    this.#pace = pace;
  }

  hold(held: boolean): void {
    this.#held = held;
    this.#schedule();
  }

  receive(message: TableMessage): void {
    const first = this.#queue[0]?.patch;
    if (message.type === "patch") this.#take(message);
    // A pong that is ahead would make the feed skip to the present.
    else if (message.type === "pong")
      this.#pass(first ? { ...message, version: first.version - 1 } : message);
    else {
      // A command's answer or a snapshot refers to the latest state, so the queued patches must come first.
      if (message.type !== "presence") this.flush();
      this.#pass(message);
    }
  }

  /** Catches up at once, unless the guide holds the queue. */
  skip(): void {
    if (!this.#held) this.flush();
  }

  flush(): void {
    while (this.#queue.length > 0) this.#passOne();
  }

  #take(patch: Patch): void {
    const isSlowed = this.#held || Boolean(this.#queue.at(-1)?.pause);
    const pause = isSlowed ? Math.min(LONGEST_PAUSE_MS, performance.now() - this.#lastCame) : 0;
    this.#lastCame = performance.now();
    if (this.#held || this.#queue.length > 0 || this.#pace.remaining > 0) {
      this.#queue.push({ patch, pause });
      this.waiting.value = true;
      if (this.#queue.length === 1) this.#schedule();
    } else this.#pass(patch);
  }

  #passOne(): void {
    const next = this.#queue.shift();
    this.#pace.backlog = this.#queue.length;
    if (next) this.#pass(next.patch);
    this.waiting.value = this.#queue.length > 0;
    this.#schedule();
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const next = this.#queue[0];
    if (next && !this.#held)
      this.#timer = setTimeout(() => this.#passOne(), Math.max(next.pause, this.#pace.remaining));
  }
}
