import { batch, signal } from "@preact/signals";
import { problemOf } from "./refusal";
import type { EventPage } from "./types.gen";

export type LoggedEvent = {
  type: string;
  version: number;
  player?: string | null;
  name?: string;
  text?: string;
};

/** All that one version of the table had to tell. */
export type Entry = { version: number; events: LoggedEvent[] };

export const MOST_ENTRIES = 400;
const MOST_PAGES_TO_FILL_A_GAP = 4;

export function entriesOf(events: Record<string, unknown>[]): Entry[] {
  const entries: Entry[] = [];
  for (const event of events as LoggedEvent[]) {
    const last = entries.at(-1);
    if (last?.version === event.version) last.events.push(event);
    else entries.push({ version: event.version, events: [event] });
  }
  return entries;
}

/** The latest stretch of a table's log and chat, oldest first and without holes. */
export class EventLog {
  readonly entries = signal<readonly Entry[]>([]);
  readonly hasOlder = signal(false);

  readonly #fetchPage: (cursor: string | null) => Promise<EventPage>;
  /** Where older pages go on. Null starts from the latest page. */
  #cursor: string | null = null;
  #room = MOST_ENTRIES;
  /** Events after this version may be missing. */
  #gapAfter: number | null = null;
  #filling = false;
  #goingBack = false;

  constructor(fetchPage: (cursor: string | null) => Promise<EventPage>) {
    this.#fetchPage = fetchPage;
  }

  append(events: Record<string, unknown>[]): void {
    if (events.length === 0) return;
    batch(() => {
      this.#merge(entriesOf(events));
      if (this.entries.value.length <= this.#room || this.#goingBack) return;
      this.entries.value = this.entries.value.slice(-this.#room);
      this.hasOlder.value = true;
      this.#cursor = null;
    });
  }

  noteGap(afterVersion: number): void {
    this.#gapAfter = Math.min(this.#gapAfter ?? afterVersion, afterVersion);
  }

  /** Fetches what was missed, if anything. After a failure the gap stays noted for the next call. */
  async fillGap(): Promise<void> {
    const after = this.#gapAfter;
    if (after === null || this.#filling) return;
    this.#gapAfter = null;
    this.#filling = true;
    try {
      await this.#fetchBackTo(after);
    } catch (error) {
      problemOf(error);
      this.noteGap(after);
    } finally {
      this.#filling = false;
    }
  }

  async loadOlder(): Promise<void> {
    const oldest = this.entries.value[0]?.version ?? Number.POSITIVE_INFINITY;
    this.#goingBack = true;
    const older = await this.#fetchBefore(oldest).finally(() => (this.#goingBack = false));
    this.#room += older.length;
    batch(() => {
      this.#merge(older);
      this.hasOlder.value = this.#cursor !== null;
    });
  }

  async #fetchBefore(version: number): Promise<Entry[]> {
    let older: Entry[];
    do {
      const page = await this.#fetchPage(this.#cursor);
      older = entriesOf(page.events).filter((entry) => entry.version < version);
      this.#cursor = page.next;
    } while (older.length === 0 && this.#cursor !== null);
    return older;
  }

  async #fetchBackTo(version: number): Promise<void> {
    const fetched: Entry[] = [];
    let cursor: string | null = null;
    let reached = false;
    for (let pages = version === 0 ? 1 : MOST_PAGES_TO_FILL_A_GAP; pages > 0 && !reached; pages--) {
      const page: EventPage = await this.#fetchPage(cursor);
      fetched.unshift(...entriesOf(page.events));
      cursor = page.next;
      reached = cursor === null || (fetched[0] !== undefined && fetched[0].version <= version + 1);
    }
    batch(() => {
      // What lies before a gap too wide to fill is dropped. It can be paged back to.
      const oldest = reached ? 0 : (fetched[0]?.version ?? 0);
      this.entries.value = this.entries.value.filter((entry) => entry.version >= oldest);
      this.#merge(fetched);
      if (this.entries.value[0] !== fetched[0]) return;
      this.#cursor = cursor;
      this.hasOlder.value = cursor !== null;
    });
  }

  #merge(entries: Entry[]): void {
    const byVersion = new Map([...this.entries.value, ...entries].map((entry) => [entry.version, entry]));
    this.entries.value = [...byVersion.values()].sort((a, b) => a.version - b.version);
  }
}
