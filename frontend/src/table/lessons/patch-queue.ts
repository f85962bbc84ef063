import { signal } from "@preact/signals";
import type { Patch, TableMessage } from "../../net/types.gen";

const LONGEST_PAUSE_MS = 1200;

/**
 * Holds back the server's patches while a lesson is read, and then passes them on at the pace at which they came.
 * The server plays on meanwhile, but only as far as the learner's next decision.
 */
export class PatchQueue {
  readonly waiting = signal(false);

  readonly #pass: (message: TableMessage) => void;
  readonly #queue: { patch: Patch; pause: number }[] = [];
  #held = false;
  #lastCame = performance.now();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(pass: (message: TableMessage) => void) {
    this.#pass = pass;
  }

  hold(held: boolean): void {
    this.#held = held;
    this.#schedule();
  }

  receive(message: TableMessage): void {
    const first = this.#queue[0]?.patch;
    if (message.type === "patch") this.#take(message);
    // A pong that is ahead would make the feed skip to the present.
    else if (message.type === "pong" && first) this.#pass({ ...message, version: first.version - 1 });
    else {
      // A command's answer or a snapshot refers to the latest state, so the queued patches must come first.
      if (message.type !== "presence") this.flush();
      this.#pass(message);
    }
  }

  flush(): void {
    while (this.#queue.length > 0) this.#passOne();
  }

  #take(patch: Patch): void {
    const pause = Math.min(LONGEST_PAUSE_MS, performance.now() - this.#lastCame);
    this.#lastCame = performance.now();
    if (this.#held || this.#queue.length > 0) {
      this.#queue.push({ patch, pause });
      this.waiting.value = true;
    } else this.#pass(patch);
  }

  #passOne(): void {
    const next = this.#queue.shift();
    if (next) this.#pass(next.patch);
    this.waiting.value = this.#queue.length > 0;
    this.#schedule();
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const next = this.#queue[0];
    if (next && !this.#held) this.#timer = setTimeout(() => this.#passOne(), next.pause);
  }
}
