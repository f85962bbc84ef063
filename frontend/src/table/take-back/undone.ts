/** Finds the take-backs in the log, and the entries that they have undone. */

import { computed } from "@preact/signals";
import type { Entry, LoggedEvent } from "../../net/feed/entries";
import type { TableFeed } from "../../net/feed/table-feed";
import type { TookBack } from "../../net/types.gen";

/** A take-back. It undoes the versions from `move` up to its own. */
type Undoing = TookBack & LoggedEvent;

export function undoingsIn(entries: readonly Entry[]): Undoing[] {
  return entries.flatMap(({ events }) =>
    events.filter((event): event is Undoing => event.type === "took_back"),
  );
}

export function isUndone({ version }: Entry, undoings: Undoing[]): boolean {
  return undoings.some((undoing) => undoing.move <= version && version < undoing.version);
}

/**
 * Calls `listener` after each take-back, until stopped. It reads the log, so one made while the phone slept counts
 * too.
 */
export function onTakeBack(feed: TableFeed, listener: () => void): () => void {
  const since = feed.version.peek();
  const latest = computed(() => Math.max(since, undoingsIn(feed.log.entries.value).at(-1)?.version ?? 0));
  return latest.subscribe((version) => version > since && listener());
}
