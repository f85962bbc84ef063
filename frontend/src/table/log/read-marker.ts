/** Remembers how far this browser has seen each table, to mark missed moves and count unread chat. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { isBlocked } from "../../identity/blocked";
import { myId } from "../../identity/me";
import type { TableFeed } from "../../net/feed/table-feed";
import { either, isNumber, isText, listOf } from "../../storage/shape";
import { forget, recall, recallAs, remember } from "../../storage/storage";
import { isChat, isOwnChat } from "./lines";

const TABLES_REMEMBERED = 40;

function storedVersions(): [code: string, version: number][] {
  return (recallAs("seen", listOf(listOf(either(isText, isNumber)))) ?? []) as [string, number][];
}

/** The latest version that this browser has shown of a table. */
export function lastSeenAt(code: string): number | undefined {
  return new Map(storedVersions()).get(code);
}

function store(code: string, version: number): void {
  const others = storedVersions().filter(([other]) => other !== code);
  remember("seen", JSON.stringify([[code, version], ...others].slice(0, TABLES_REMEMBERED)));
}

/** What this browser has seen and read of one table. */
export class ReadMarker {
  /** The versions that went by while the page was closed, hidden or cut off. */
  readonly missed = signal<{ after: number; through: number } | null>(null);
  /** The table has lost versions that this browser had shown, and the reader has not yet closed the notice. */
  readonly wentBack = signal(false);
  /** The number of others' messages that have not been on the screen. */
  readonly unreadChat = computed(
    () =>
      this.#unread().filter(
        (entry) => isChat(entry) && !isOwnChat(entry, myId.value) && !isBlocked(entry.events[0]?.player),
      ).length,
  );
  /** The log has not been on the screen since something was missed. */
  readonly missedUnread = computed(() =>
    this.#unread().some(({ version }) => version <= (this.missed.value?.through ?? 0)),
  );

  /** The log up to this version has been on the screen. */
  readonly #read = signal(0);
  readonly #feed: TableFeed;
  readonly #code: string;
  #seen: number;

  constructor(feed: TableFeed, code: string) {
    this.#feed = feed;
    this.#code = code;
    this.#seen = lastSeenAt(code) ?? feed.version.peek();
    this.#read.value = this.#seen;
    this.wentBack.value = recall(`went-back.${code}`) !== null;
  }

  /** Returns a function that stops following. */
  follow(): () => void {
    const onVisibility = () => this.#see(true);
    document.addEventListener("visibilitychange", onVisibility);
    const stopGoingBack = this.#feed.wentBack.subscribe((back) => back && this.#goBackTo(back.to));
    this.#see(true);
    const stop = effect(() => {
      const skipped = this.#feed.skippedAfter.value === this.#seen;
      if (this.#feed.version.value > this.#seen) untracked(() => this.#see(skipped));
    });
    return () => {
      stop();
      stopGoingBack();
      document.removeEventListener("visibilitychange", onVisibility);
    };
  }

  forgetMissed(): void {
    this.missed.value = null;
  }

  forgetWentBack(): void {
    this.wentBack.value = false;
    forget(`went-back.${this.#code}`);
  }

  /** Marks the whole log as read. Called in an effect, it does so again as the log grows. */
  readChat(): void {
    this.#read.value = this.#feed.version.value;
  }

  /** Whatever the table now has after this version is new to the reader. */
  #goBackTo(version: number): void {
    this.wentBack.value = true;
    remember(`went-back.${this.#code}`, "yes");
    this.#seen = Math.min(this.#seen, version);
    this.#read.value = Math.min(this.#read.value, version);
    const missed = this.missed.value;
    this.missed.value =
      missed && missed.after < version ? { ...missed, through: Math.min(missed.through, version) } : null;
    store(this.#code, this.#seen);
    this.#see(true);
  }

  #unread() {
    return this.#feed.log.entries.value.filter(({ version }) => version > this.#read.value);
  }

  #see(afterAbsence: boolean): void {
    if (document.hidden) return;
    const version = this.#feed.version.value;
    if (afterAbsence && version > this.#seen) {
      // One absence may be caught up in two steps: what came in while hidden, then a snapshot.
      const earlier = this.missed.value;
      this.missed.value = {
        after: earlier?.through === this.#seen ? earlier.after : this.#seen,
        through: version,
      };
    }
    this.#seen = version;
    store(this.#code, version);
  }
}
