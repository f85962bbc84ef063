/** Groups and sorts a player's treasures and cities for display. */

import type { CitySite, MapLayout } from "../map/layout/layout";
import { TREASURES } from "../pieces/art";
import type { Treasure } from "../types.gen";

export const KINDS = Object.keys(TREASURES) as Treasure[];
const GOODS = KINDS.filter((treasure) => treasure !== "gold");

export function stackOf(kind: Treasure, treasures: Treasure[]): Treasure[] {
  return treasures.filter((treasure) => treasure === kind);
}

/** A stack for each kind of good, tallest first, so that every row of the grid is unbroken. */
export function goodStacks(treasures: Treasure[]): Treasure[][] {
  return GOODS.map((good) => stackOf(good, treasures)).sort((a, b) => b.length - a.length);
}

/** Cities side by side by region, the highest of each first. */
export function inRegionOrder(layout: MapLayout, ids: string[]): CitySite[] {
  const cities = ids.flatMap((id) => layout.city(id) ?? []);
  return cities.sort((a, b) => a.region.id.localeCompare(b.region.id) || b.value - a.value);
}
