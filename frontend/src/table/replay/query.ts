import type { Eyes } from "../../net/api";
import type { State } from "../../net/types.gen";

export type Flaw = "no_version" | "too_late" | "no_seat" | "not_finished";
/** Where an address asks the replay to stand, or the nearest thing to it, and what was wrong with it. */
type Wish = { at: number; eyes: Eyes | null; flaw: Flaw | null };

/** A finished game is always watched through named eyes, so that a link shows everyone the same. */
export function usualEyes({ table, you }: State): Eyes | null {
  return table.status === "finished" ? (you.seat ?? "spectator") : null;
}

export function readWish(query: URLSearchParams, live: State, last: number): Wish {
  const first = live.table.started_at ?? 0;
  const version = numberIn(query.get("at"));
  const at = Math.min(Math.max(version ?? first, first), last);
  const seat = query.get("seat");
  const named = seat === "spectator" ? seat : numberIn(seat);
  const exists = named === "spectator" || (named !== null && named < live.table.seats.length);
  const finished = live.table.status === "finished";
  const eyes = finished && exists ? named : usualEyes(live);

  if (version === null) return { at, eyes, flaw: "no_version" };
  if (version > last) return { at, eyes, flaw: "too_late" };
  if (seat !== null && !finished) return { at, eyes, flaw: "not_finished" };
  return { at, eyes, flaw: seat !== null && !exists ? "no_seat" : null };
}

function numberIn(text: string | null): number | null {
  return text !== null && /^\d+$/.test(text) ? Number(text) : null;
}
