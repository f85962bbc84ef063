/** Compares two copies of a log, to tell a table restored from a backup from one where only names or texts changed. */

import type { Entry, LoggedEvent } from "./entries";

/** The first version whose events differ between the page's log and the server's, if any. */
export function firstContradiction(held: readonly Entry[], fresh: readonly Entry[]): number | null {
  const told = new Map(fresh.map(({ version, events }) => [version, events]));
  const contradicted = held.find(({ version, events }) => {
    const now = told.get(version) ?? [];
    // One may be a subset: erased chat is left out, and gaining or losing a seat changes which events are visible.
    return !isPartOf(now, events) && !isPartOf(events, now);
  });
  return contradicted?.version ?? null;
}

function isPartOf(some: LoggedEvent[], all: LoggedEvent[]): boolean {
  return some.every((event) => all.some((other) => isSameEvent(event, other)));
}

function isSameEvent(a: LoggedEvent, b: LoggedEvent): boolean {
  if (a.player && b.player && a.player !== b.player) return false;
  return a.type === "chat" ? b.type === "chat" && a.text === b.text : agree(a, b);
}

/** Fields that are not compared, because they change when a player is renamed or deleted. */
const ERASABLE = ["player", "name", "text"];

/** Compares the fields that both have. Any other was added or dropped by an update of the server. */
function agree(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  if (Array.isArray(a) && Array.isArray(b) && a.length !== b.length) return false;
  const others = new Map(Object.entries(b));
  return Object.entries(a).every(
    ([key, value]) => ERASABLE.includes(key) || !others.has(key) || agree(value, others.get(key)),
  );
}
