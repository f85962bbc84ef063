/** Reads the winners and the order of places from a game's result. */

import type { Result } from "../net/types.gen";

export function winnersOf(result: Result): number[] {
  return result.ranks.flatMap((rank, seat) => (rank === 1 ? [seat] : []));
}

/** Each seat with what there is for it, the best first. Seats that share a place stay in their order. */
export function byRank<Each>({ ranks }: Result, bySeat: readonly Each[]): [seat: number, each: Each][] {
  return [...bySeat.entries()].sort(([a], [b]) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
}

/**
 * Whether a seat's score is also that of a seat that resigned, or it resigned itself. The game's tie-breaks
 * then do not explain its place, because whoever resigns comes last.
 */
export function levelWithResigned({ scores }: Result, resigned: readonly number[], seat: number): boolean {
  return resigned.some((each) => scores[each] === scores[seat]);
}
