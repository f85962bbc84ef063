/** Reads a city's view, which the server sends as arrays, into named numbers and stacks of cards. */

import type { CardIndex } from "../card-index";
import type { CityView, Fight, Public } from "../types.gen";
import type { Stack } from "./Tile";

export const TRACKS = ["morale", "defence"] as const;

export function stockOf({ stock: [clay, wood, stone, gold, morale, defence] }: CityView) {
  return { clay, wood, stone, gold, morale, defence };
}

export function perksOf({ perks: [, , , military, storage, income, , taxed] }: CityView) {
  return { military, storage, income, taxed };
}

/** Buildings and then Senate cards, with alike ones on top of each other. */
export function stacksOf(cardIndex: CardIndex, city: CityView): (Stack & { key: string })[] {
  const stacks = new Map<string, Stack & { key: string }>();
  for (const standing of [...city.buildings, ...city.favours.map((card) => ({ card, activated: false }))]) {
    const key = `${standing.card}-${standing.activated}`;
    const copies = (stacks.get(key)?.copies ?? 0) + 1;
    stacks.set(key, { ...standing, key, face: cardIndex.face(standing.card), copies });
  }
  return [...stacks.values()];
}

/** The fight whose losses are still being settled, if any. The view's strengths are then those for the next. */
export function ragingFight({ phase, fights }: Public): Fight | undefined {
  return phase.type === "threatened" && phase.then === null ? fights.at(-1) : undefined;
}
