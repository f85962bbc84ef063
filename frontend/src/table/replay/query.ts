/** Reads a replay's position and perspective from the address, as in `?at=12&seat=1`. */

import type { Perspective } from "../../net/api";
import type { State } from "../../net/types.gen";

export type LinkProblem = "no_version" | "too_late" | "no_seat" | "not_finished";
/** What the address asks for, or the nearest valid position together with what was wrong. */
type ReplayQuery = { at: number; perspective: Perspective | null; linkProblem: LinkProblem | null };

/** A finished game's replay always names its perspective, so that a link shows everyone the same. */
export function defaultPerspective({ table, you }: State): Perspective | null {
  return table.status === "finished" ? (you.seat ?? "spectator") : null;
}

export function parseReplayQuery(query: URLSearchParams, live: State, last: number): ReplayQuery {
  const first = live.table.started_at ?? 0;
  const version = numberIn(query.get("at"));
  const at = Math.min(Math.max(version ?? first, first), last);
  const seat = query.get("seat");
  const named = seat === "spectator" ? seat : numberIn(seat);
  const exists = named === "spectator" || (named !== null && named < live.table.seats.length);
  const finished = live.table.status === "finished";
  const perspective = finished && exists ? named : defaultPerspective(live);

  if (version === null) return { at, perspective, linkProblem: "no_version" };
  if (version > last) return { at, perspective, linkProblem: "too_late" };
  if (seat !== null && !finished) return { at, perspective, linkProblem: "not_finished" };
  return { at, perspective, linkProblem: seat !== null && !exists ? "no_seat" : null };
}

function numberIn(text: string | null): number | null {
  return text !== null && /^\d+$/.test(text) ? Number(text) : null;
}
