/** A city's figures, with names for the parts of the arrays that the server sends. */

import type { CityView } from "../types.gen";

export function stockOf({ stock: [clay, wood, stone, gold, morale, defence] }: CityView) {
  return { clay, wood, stone, gold, morale, defence };
}

export function perksOf({ perks: [, , , military, storage, income, , taxed] }: CityView) {
  return { military, storage, income, taxed };
}
