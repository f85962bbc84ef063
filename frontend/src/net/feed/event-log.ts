/** Holds a table's log and chat, and fetches what is older or was missed. */

import { batch, signal } from "@preact/signals";
import { problemOf } from "../refusal";
import type { EventPage } from "../types.gen";
import { firstContradiction } from "./contradiction";
import { type Entry, entriesOf } from "./entries";

/** A snapshot took the page from one version to another. `sameSeat`: the viewer still sees the same events. */
type Break = { from: number; to: number; sameSeat: boolean };

type Setup = {
  /** The latest page of the versions below `before`, or of all. */
  fetchPage(before: number | null): Promise<EventPage>;
  /** Called once the log was fetched anew. From `contradictedAt` on, its events differ from those held before. */
  onRefreshed(contradictedAt: number | null): void;
};

export const MOST_ENTRIES = 400;

/** The latest stretch of a table's log and chat, oldest first and without holes. */
export class EventLog {
  readonly entries = signal<readonly Entry[]>([]);
  readonly hasOlder = signal(false);

  readonly #setup: Setup;
  #room = MOST_ENTRIES;
  #outdated: Break | null = null;
  /** Fetches run one after the other, so that an older answer never replaces a newer one. */
  #lastFetch: Promise<unknown> = Promise.resolve();
  #fetches = 0;
  #retryFrom = 0;
  #delayed: ReturnType<typeof setTimeout> | undefined;

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  append(events: Record<string, unknown>[]): void {
    if (events.length === 0) return;
    batch(() => {
      this.entries.value = merged(this.entries.value, entriesOf(events));
      if (this.entries.value.length <= this.#room || this.#fetches > 0) return;
      this.entries.value = this.entries.value.slice(-this.#room);
      this.hasOlder.value = true;
    });
  }

  /** Marks the log for fetching anew: versions may have been missed, and those held erased, renamed or undone. */
  outdate({ from, to, sameSeat }: Break, delayMs = 0): void {
    const earlier = this.#outdated ?? { from, sameSeat };
    this.#outdated = { from: Math.min(from, earlier.from), to, sameSeat: sameSeat && earlier.sameSeat };
    if (to < from) this.entries.value = this.entries.value.filter(({ version }) => version <= to);
    const fetch = () => void this.#enqueue(() => this.#replaceAll());
    clearTimeout(this.#delayed);
    this.#retryFrom = performance.now() + delayMs;
    if (delayMs > 0) this.#delayed = setTimeout(fetch, delayMs);
    else fetch();
  }

  close(): void {
    clearTimeout(this.#delayed);
  }

  /** True if the log is outdated and could not be fetched, and the wait that the server has asked for is over. */
  get needsRetry(): boolean {
    return this.#outdated !== null && this.#fetches === 0 && performance.now() >= this.#retryFrom;
  }

  retry(): void {
    if (this.needsRetry) void this.#enqueue(() => this.#replaceAll());
  }

  loadOlder(): Promise<void> {
    return this.#enqueue(async () => {
      let page = await this.#page(this.entries.value[0]?.version ?? null);
      while (page.entries.length === 0 && page.next !== null) page = await this.#page(page.next);
      this.#room += page.entries.length;
      batch(() => {
        this.entries.value = merged(page.entries, this.entries.value);
        this.hasOlder.value = page.next !== null;
      });
    });
  }

  #enqueue(fetch: () => Promise<void>): Promise<void> {
    this.#fetches++;
    const done = this.#lastFetch.then(fetch).finally(() => this.#fetches--);
    this.#lastFetch = Promise.allSettled([done]);
    return done;
  }

  async #replaceAll(): Promise<void> {
    const outdated = this.#outdated;
    if (!outdated) return;
    const { from, to, sameSeat } = outdated;
    const held = this.entries.value.filter(({ version }) => version <= to);
    // Entries before a gap that is too wide to fill are dropped. Paging back fetches them again.
    const tooFar = to - from > MOST_ENTRIES;
    try {
      const fresh = await this.#backTo(held[0] ? (tooFar ? to - MOST_ENTRIES : held[0].version) : to);
      const dropped = tooFar && held[0] ? (await this.#page(from + 1)).entries : [];
      if (outdated !== this.#outdated) return;
      this.#outdated = null;
      batch(() => {
        const since = this.entries.value.filter(({ version }) => version > to);
        this.entries.value = merged(since, fresh.entries);
        this.hasOlder.value = fresh.hasOlder;
        this.#setup.onRefreshed(sameSeat ? firstContradiction(held, [...dropped, ...fresh.entries]) : null);
      });
    } catch (error) {
      this.#retryFrom = performance.now() + 1000 * Number(problemOf(error).params.seconds ?? 0);
    }
  }

  /** Fetches the latest page, and earlier ones back to version `oldest`. */
  async #backTo(oldest: number): Promise<{ entries: Entry[]; hasOlder: boolean }> {
    let { entries, next } = await this.#page(null);
    while (next !== null && next > oldest) {
      const page = await this.#page(next);
      const wanted = page.entries.filter(({ version }) => version >= oldest);
      entries = [...wanted, ...entries];
      next = wanted.length < page.entries.length ? oldest : page.next;
    }
    return { entries, hasOlder: next !== null };
  }

  async #page(before: number | null): Promise<{ entries: Entry[]; next: number | null }> {
    const { events, next } = await this.#setup.fetchPage(before);
    return { entries: entriesOf(events), next: next === null ? null : Number(next) };
  }
}

function merged(entries: readonly Entry[], newer: readonly Entry[]): Entry[] {
  const byVersion = new Map([...entries, ...newer].map((entry) => [entry.version, entry]));
  return [...byVersion.values()].sort((a, b) => a.version - b.version);
}
