/** Remembers how far this browser has seen each table, to mark missed moves and count unread chat. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { isBlocked } from "../../identity/blocked";
import { myId } from "../../identity/me";
import type { Entry } from "../../net/feed/entries";
import type { TableFeed } from "../../net/feed/table-feed";
import { forget, recall, remember } from "../../storage/storage";
import { isChat, isOwnChat } from "./lines";
import { markAt, setMark } from "./seen";
import { isTableEvent } from "./table-events";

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
  /** Whether moves are among what was missed, and not only chat. */
  readonly missedMoves = computed(() => {
    const { after = 0, through = 0 } = this.missed.value ?? {};
    const isMissed = ({ version }: Entry) => version > after && version <= through;
    return this.#feed.log.entries.value.some((entry) => isMissed(entry) && !entry.events.every(isTableEvent));
  });

  /** The log up to this version has been on the screen. */
  readonly #read = signal(0);
  readonly #feed: TableFeed;
  readonly #code: string;
  #seen: number;

  constructor(feed: TableFeed, code: string) {
    this.#feed = feed;
    this.#code = code;
    this.#seen = markAt("seen", code) ?? feed.version.peek();
    this.#read.value = Math.min(markAt("read", code) ?? this.#seen, this.#seen);
    const after = markAt("missed", code);
    if (after !== undefined && after < this.#seen) this.missed.value = { after, through: this.#seen };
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
    const stopStoring = [
      this.missed.subscribe((missed) => setMark("missed", this.#code, missed?.after ?? null)),
      this.#read.subscribe((version) => setMark("read", this.#code, version)),
    ];
    return () => {
      for (const each of stopStoring) each();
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
    const version = this.#feed.version.value;
    if (!document.hidden) this.#read.value = version;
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
    setMark("seen", this.#code, this.#seen);
    this.#see(true);
  }

  #unread() {
    return this.#feed.log.entries.value.filter(({ version }) => version > this.#read.value);
  }

  #see(afterAbsence: boolean): void {
    if (document.hidden) return;
    const version = this.#feed.version.value;
    if (afterAbsence && version > this.#seen) {
      // What an earlier absence has left unseen still counts.
      this.missed.value = { after: this.missed.value?.after ?? this.#seen, through: version };
    }
    this.#seen = version;
    setMark("seen", this.#code, version);
  }
}
