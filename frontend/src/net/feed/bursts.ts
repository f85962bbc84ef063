import type { TableMessage } from "../types.gen";

/** Long enough to take in all that has queued up behind a drawing, and too short to be seen. */
export const GATHER_MS = 15;

/**
 * The page is drawn after every task that changes it, and each of a socket's messages is a task. So patches
 * that come on the heels of another are gathered and passed on in one task, and a slow device catches up at once.
 */
export class Bursts {
  readonly #pass: (message: TableMessage) => void;
  #gathered: TableMessage[] | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(pass: (message: TableMessage) => void) {
    this.#pass = pass;
  }

  receive(message: TableMessage): void {
    if (this.#gathered && (message.type === "patch" || this.#gathered.length > 0))
      this.#gathered.push(message);
    else this.#passOn([message]);
  }

  discard(): void {
    clearTimeout(this.#timer);
    this.#gathered = null;
  }

  #passOn(messages: TableMessage[]): void {
    for (const message of messages) this.#pass(message);
    // This runs after the drawing, which is a microtask too.
    if (messages.some(({ type }) => type === "patch")) queueMicrotask(() => this.#gather());
  }

  #gather(): void {
    if (this.#gathered) return;
    const gathered: TableMessage[] = [];
    this.#gathered = gathered;
    this.#timer = setTimeout(() => {
      this.#gathered = null;
      this.#passOn(gathered);
    }, GATHER_MS);
  }
}
