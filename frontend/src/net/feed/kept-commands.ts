/** Stores commands across reloads, each until the server has accepted it or the player discards it. */

import { batch, computed, signal } from "@preact/signals";
import type { Draft, Drafts } from "../../storage/drafts";
import { isNumber, isText, listOf, objectOf, type Shape } from "../../storage/shape";
import { randomHex } from "../random";
import { problemOf } from "../refusal";
import type { Problem } from "../types.gen";
import type { TableFeed, Unsent } from "./table-feed";

/** `unconfirmed`: no longer resent, and the server has yet to say whether it arrived. `failed`: it did not. */
export type Status = "sending" | "unconfirmed" | "failed";

export type Kept<T> = { id: string; content: T; writtenAt: number };

/** With a `refusal`, the command stays as failed until it is discarded. */
export type Outcome = { id: string; accepted: boolean; refusal?: Problem };

type Kind<T> = {
  name: string;
  shape: Shape<T>;
  /** For how long after it was written a command is resent automatically. */
  patienceMs: number;
  command(content: T): Unsent;
  /** Checked before sending a command that an earlier page stored. */
  stillApplies?(content: T): Promise<boolean>;
};

export class KeptCommands<T> {
  /** Oldest first, without those of another open tab, which shows them itself. */
  readonly all = computed(() =>
    this.#stored.value.flatMap((kept) => {
      const status = this.#statuses.value[kept.id];
      return status ? [{ ...kept, status }] : [];
    }),
  );

  readonly #feed: TableFeed;
  readonly #kind: Kind<T>;
  readonly #stored: Draft<Kept<T>[]>;
  readonly #statuses = signal<Record<string, Status>>({});

  /** Resumes the commands that an earlier page stored for this table. The feed must have had its first snapshot. */
  constructor(feed: TableFeed, drafts: Drafts, kind: Kind<T>) {
    this.#feed = feed;
    this.#kind = kind;
    const shape = listOf(objectOf<Kept<T>>({ id: isText, content: kind.shape, writtenAt: isNumber }));
    this.#stored = drafts.open(kind.name, { blank: [], shape });
    for (const kept of this.#stored.peek()) void this.#resume(kept);
  }

  /** Sends a command. With the `id` of an earlier try, it takes effect once even if that try did arrive. */
  send(content: T, id = randomHex()): Promise<Outcome> {
    const kept = { id, content, writtenAt: Date.now() };
    batch(() => {
      this.#stored.value = [...this.#without(id), kept];
      this.#mark(id, "sending");
    });
    return this.#deliver(kept);
  }

  discard(id: string): void {
    const { [id]: _, ...others } = this.#statuses.peek();
    batch(() => {
      this.#stored.value = this.#without(id);
      this.#statuses.value = others;
    });
  }

  async #resume(kept: Kept<T>): Promise<void> {
    const { patienceMs, stillApplies } = this.#kind;
    if (Math.abs(Date.now() - kept.writtenAt) >= patienceMs) return this.#inquire(kept.id);
    this.#mark(kept.id, "sending");
    const applies = (await stillApplies?.(kept.content)) ?? true;
    if (applies && this.#feed.wentBack.peek() === null) await this.#deliver(kept);
    else await this.#inquire(kept.id);
  }

  async #deliver({ id, content, writtenAt }: Kept<T>): Promise<Outcome> {
    try {
      await this.#feed.outbox.post({ ...this.#kind.command(content), id }, writtenAt + this.#kind.patienceMs);
      this.discard(id);
      return { id, accepted: true };
    } catch (error) {
      const refusal = problemOf(error);
      if (refusal.reason !== "unconfirmed") {
        this.#mark(id, "failed");
        return { id, accepted: false, refusal };
      }
      void this.#inquire(id);
      return { id, accepted: false };
    }
  }

  async #inquire(id: string): Promise<void> {
    this.#mark(id, "unconfirmed");
    if (await this.#feed.outbox.wasAccepted(id)) this.discard(id);
    else this.#mark(id, "failed");
  }

  #mark(id: string, status: Status): void {
    this.#statuses.value = { ...this.#statuses.peek(), [id]: status };
  }

  #without(id: string): Kept<T>[] {
    return this.#stored.peek().filter((kept) => kept.id !== id);
  }
}
