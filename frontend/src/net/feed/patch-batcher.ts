import type { TableMessage } from "../types.gen";

/** Long enough to collect the messages that queued up during a render, and too short to be seen. */
export const GATHER_MS = 15;

/**
 * Batches patches that arrive close together. The page renders after every task that changes it, and each socket
 * message is a task, so passing a batch on in one task lets a slow device catch up with a single render.
 */
export class PatchBatcher {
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
    // This runs after the render, which is a microtask too.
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
