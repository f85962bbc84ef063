/** Sends a table's commands, and resends them until they are answered or expire. */

import { signal } from "@preact/signals";
import { problemOf, Refusal, unanswered } from "../refusal";
import type { Code, Command, Problem } from "../types.gen";

/** How long a command is resent. After that a player no longer expects their tap to do anything. */
export const PATIENCE_MS = 30_000;
export const RETRY_MS = 2000;

/** Refusals that come before the server looks the command's id up, so an earlier try may still have been accepted. */
const UNDECIDED: Code[] = ["unavailable", "rate_limited", "internal"];

type Waiting = {
  command: Command;
  expiresAt: number | null;
  expiry?: ReturnType<typeof setTimeout>;
  retry?: ReturnType<typeof setTimeout>;
  /** True if it was sent before the last snapshot, and is not yet known to fit the present table. */
  held?: boolean;
  resolve(): void;
  reject(refusal: Refusal): void;
};

/** Commands that await an answer. Sending one again is safe, since it keeps its id. */
export class Outbox {
  /** The server has said that its database is away, and the command will be tried again. */
  readonly stalled = signal(false);

  readonly #waiting = new Map<string, Waiting>();
  readonly #transmit: (command: Command) => void;

  constructor(transmit: (command: Command) => void) {
    this.#transmit = transmit;
  }

  post(command: Command, expiresAt: number | null = Date.now() + PATIENCE_MS): Promise<void> {
    return new Promise((resolve, reject) => {
      const waiting: Waiting = { command, expiresAt, resolve, reject };
      if (expiresAt !== null)
        waiting.expiry = setTimeout(() => this.#giveUp(command.id), expiresAt - Date.now());
      this.#waiting.set(command.id, waiting);
      this.#send(waiting);
    });
  }

  /**
   * Asks, for as long as it takes, whether the server accepted a command that was given up. It sends an empty move
   * under that id: the server acknowledges any command under an accepted id, and refuses this one under any other.
   */
  async wasAccepted(id: string): Promise<boolean> {
    while (true) {
      try {
        await this.post({ type: "act", id, action: {}, seen: 0 }, null);
        return true;
      } catch (error) {
        if (!UNDECIDED.includes(problemOf(error).code)) return false;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  acknowledge(id: string): void {
    this.#take(id)?.resolve();
  }

  refuse(id: string, problem: Problem): void {
    const waiting = this.#waiting.get(id);
    if (waiting && problem.code === "unavailable") {
      this.stalled.value = true;
      clearTimeout(waiting.retry);
      waiting.retry = setTimeout(() => this.#send(waiting), RETRY_MS);
    } else {
      this.#take(id)?.reject(new Refusal(problem));
    }
  }

  /** Stops resending the waiting commands until `resendHeld`. True if there are any. */
  hold(): boolean {
    for (const waiting of this.#waiting.values()) waiting.held = true;
    return this.#waiting.size > 0;
  }

  resendHeld(): void {
    for (const waiting of this.#waiting.values()) {
      if (!waiting.held) continue;
      waiting.held = false;
      this.#send(waiting);
    }
  }

  /** Gives up the waiting commands that can expire, for when the server has lost the position that they were meant for. */
  giveUpAll(): void {
    for (const [id, { expiresAt }] of this.#waiting) if (expiresAt !== null) this.#giveUp(id);
  }

  /** Drops all waiting commands silently, for when the table is no longer shown. */
  discardAll(): void {
    for (const id of this.#waiting.keys()) this.#take(id);
  }

  #send({ command, expiresAt, held }: Waiting): void {
    // Timers stand still while a phone sleeps, so the age is read from the clock.
    if (expiresAt !== null && Date.now() >= expiresAt) this.#giveUp(command.id);
    else if (!held) this.#transmit(command);
  }

  #giveUp(id: string): void {
    this.#take(id)?.reject(unanswered("unconfirmed"));
  }

  #take(id: string): Waiting | undefined {
    const waiting = this.#waiting.get(id);
    if (!waiting) return undefined;
    this.#waiting.delete(id);
    clearTimeout(waiting.expiry);
    clearTimeout(waiting.retry);
    this.stalled.value = false;
    return waiting;
  }
}
