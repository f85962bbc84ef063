import { signal } from "@preact/signals";
import { Refusal, unanswered } from "./refusal";
import type { Command, Problem } from "./types.gen";

/** After this long a player no longer expects their tap to do anything. */
export const PATIENCE_MS = 30_000;
export const RETRY_MS = 2000;

type Letter = {
  command: Command;
  writtenAt: number;
  timers: ReturnType<typeof setTimeout>[];
  resolve(): void;
  reject(refusal: Refusal): void;
};

/** Commands that await an answer. Sending one again is safe, since it keeps its id. */
export class Outbox {
  /** The server has said that its database is away, and the command will be tried again. */
  readonly stalled = signal(false);

  readonly #letters = new Map<string, Letter>();
  readonly #transmit: (command: Command) => void;

  constructor(transmit: (command: Command) => void) {
    this.#transmit = transmit;
  }

  post(command: Command): Promise<void> {
    return new Promise((resolve, reject) => {
      const timers = [setTimeout(() => this.#expire(command.id), PATIENCE_MS)];
      this.#letters.set(command.id, { command, writtenAt: Date.now(), timers, resolve, reject });
      this.#transmit(command);
    });
  }

  acknowledge(id: string): void {
    this.#take(id)?.resolve();
  }

  refuse(id: string, problem: Problem): void {
    const letter = this.#letters.get(id);
    if (letter && problem.code === "unavailable") {
      this.stalled.value = true;
      letter.timers.push(setTimeout(() => this.#resend(letter), RETRY_MS));
    } else {
      this.#take(id)?.reject(new Refusal(problem));
    }
  }

  resendAll(): void {
    for (const letter of this.#letters.values()) this.#resend(letter);
  }

  /** For when the table leaves the screen, and nobody is left to hear the answers. */
  discardAll(): void {
    for (const id of this.#letters.keys()) this.#take(id);
  }

  #resend({ command, writtenAt }: Letter): void {
    // Timers stand still while a phone sleeps, so the age is read from the clock.
    if (Date.now() - writtenAt >= PATIENCE_MS) this.#expire(command.id);
    else this.#transmit(command);
  }

  #expire(id: string): void {
    this.#take(id)?.reject(unanswered("unconfirmed"));
  }

  #take(id: string): Letter | undefined {
    const letter = this.#letters.get(id);
    if (!letter) return undefined;
    this.#letters.delete(id);
    for (const timer of letter.timers) clearTimeout(timer);
    this.stalled.value = false;
    return letter;
  }
}
