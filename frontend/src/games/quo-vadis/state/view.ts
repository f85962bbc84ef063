/** Reads counts and sums from the game's view. */

import type { Public } from "../types.gen";
import type { Stage } from "./stage";

export function worth(tokens: number[]): number {
  return tokens.reduce((sum, token) => sum + token, 0);
}

/** The laurels that a seat scored in the finished games of an election. */
export function banked({ game }: Stage, seat: number): number {
  return worth(game.value.reckonings.map((reckoning) => reckoning.banked[seat] ?? 0));
}

export function familiesIn({ committees }: Public, committee: string) {
  const seats = committees[committee] ?? [];
  const taken = seats.filter((seat) => seat !== null);
  const senators = (seat: number) => taken.filter((each) => each === seat).length;
  return {
    families: [...new Set(taken)].map((seat) => ({ seat, senators: senators(seat) })),
    free: seats.length - taken.length,
  };
}

/** Which game of an election is being played, or was played last, and how many there are. */
export function gameOf({ variant, reckonings }: Public): { game: number; games: number } {
  return { game: Math.min(variant.games, reckonings.length + 1), games: variant.games };
}
