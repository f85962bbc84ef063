import { computed } from "@preact/signals";
import type { Entry, LoggedEvent } from "../../net/feed/event-log";
import type { TableFeed } from "../../net/feed/table-feed";
import type { TookBack } from "../../net/types.gen";

/** Its moves are undone: those from version `move` up to its own. */
type Undoing = TookBack & LoggedEvent;

export function undoingsIn(entries: readonly Entry[]): Undoing[] {
  return entries.flatMap(({ events }) =>
    events.filter((event): event is Undoing => event.type === "took_back"),
  );
}

export function isUndone({ version }: Entry, undoings: Undoing[]): boolean {
  return undoings.some((undoing) => undoing.move <= version && version < undoing.version);
}

/** Read from the log, so that one made while the phone slept counts too. Returns a function that stops it. */
export function onTakeBack(feed: TableFeed, listener: () => void): () => void {
  const since = feed.version.peek();
  const latest = computed(() => Math.max(since, undoingsIn(feed.log.entries.value).at(-1)?.version ?? 0));
  return latest.subscribe((version) => version > since && listener());
}
