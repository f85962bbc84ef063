import { effect, signal, untracked } from "@preact/signals";
import type { TableFeed } from "../../net/table-feed";
import { recall, remember } from "../../ui/storage";

const TABLES_REMEMBERED = 40;

function storedVersions(): [code: string, version: number][] {
  return JSON.parse(recall("seen") ?? "[]");
}

function store(code: string, version: number): void {
  const others = storedVersions().filter(([other]) => other !== code);
  remember("seen", JSON.stringify([[code, version], ...others].slice(0, TABLES_REMEMBERED)));
}

/** How far this browser has followed a table, so that it can mark what happened in its absence. */
export class Bookmark {
  /** The versions that went by while the page was closed, hidden or cut off. */
  readonly missed = signal<{ after: number; through: number } | null>(null);
  /** Chat up to this version has been on the screen. */
  readonly chatRead = signal(0);

  readonly #feed: TableFeed;
  readonly #code: string;
  #seen: number;

  constructor(feed: TableFeed, code: string) {
    this.#feed = feed;
    this.#code = code;
    this.#seen = new Map(storedVersions()).get(code) ?? feed.version.peek();
    this.chatRead.value = this.#seen;
  }

  /** Returns a function that stops following. */
  follow(): () => void {
    const onVisibility = () => this.#see(true);
    document.addEventListener("visibilitychange", onVisibility);
    this.#see(true);
    const stop = effect(() => {
      const skipped = this.#feed.skippedAfter.value === this.#seen;
      if (this.#feed.version.value > this.#seen) untracked(() => this.#see(skipped));
    });
    return () => {
      stop();
      document.removeEventListener("visibilitychange", onVisibility);
    };
  }

  forgetMissed(): void {
    this.missed.value = null;
  }

  #see(afterAbsence: boolean): void {
    if (document.hidden) return;
    const version = this.#feed.version.value;
    if (afterAbsence && version > this.#seen) {
      // One absence may be made good in two steps: what came in while hidden, then a snapshot.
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
