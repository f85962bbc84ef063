/** Reads a city's view, which the server sends as arrays, into named numbers. */

import type { CityView, Fight, Public } from "../types.gen";

export const TRACKS = ["morale", "defence"] as const;

export function stockOf({ stock: [clay, wood, stone, gold, morale, defence] }: CityView) {
  return { clay, wood, stone, gold, morale, defence };
}

export function perksOf({ perks: [, , , military, storage, income, , taxed] }: CityView) {
  return { military, storage, income, taxed };
}

/** The fight whose losses are still being settled, if any. The view's strengths are then those for the next. */
export function unsettledFight({ phase, fights }: Public): Fight | undefined {
  return phase.type === "threatened" && phase.then === null ? fights.at(-1) : undefined;
}
