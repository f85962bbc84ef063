/** Reads the winners and the order of places from a game's result. */

import type { Result } from "../net/types.gen";

export function winnersOf(result: Result): number[] {
  return result.ranks.flatMap((rank, seat) => (rank === 1 ? [seat] : []));
}

/** Each seat with what there is for it, the best first. Seats that share a place stay in their order. */
export function byRank<Each>({ ranks }: Result, bySeat: readonly Each[]): [seat: number, each: Each][] {
  return [...bySeat.entries()].sort(([a], [b]) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
}
