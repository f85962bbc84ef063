/** A group of dice in a building, with names for the parts of the array that the server sends. */

import type { Standing } from "../types.gen";

export type Ranked = ReturnType<typeof ranked>;

export function ranked([seat, dice, wins]: Standing) {
  return { seat, dice, wins };
}
