/** Where each building stands in a city's picture. It keeps its site when another is built or destroyed. */

import type { Standing } from "../types.gen";

/** In percent from the left, and the row from the front, in the order in which a city fills them. */
const SITES = [
  [50, 1],
  [26, 1],
  [74, 1],
  [38, 0],
  [62, 0],
  [38, 2],
  [62, 2],
  [14, 0],
  [86, 0],
  [14, 2],
  [86, 2],
  [50, 2.8],
  [26, 2.8],
  [74, 2.8],
  [8, 1],
  [92, 1],
] as const;

export type Site = { left: number; row: number };
export type Sited = Standing & Site & { key: string };

/** A city of more buildings than there are sites begins again, a little to the side. */
function siteAt(index: number): Site {
  const [left, row] = SITES[index % SITES.length] ?? SITES[0];
  return { left: Math.min(92, left + ((Math.floor(index / SITES.length) * 7) % 16)), row };
}

/** A key for each building, which tells alike ones apart. */
export function keysOf(buildings: Standing[]): string[] {
  return buildings.map(
    ({ card }, index) => `${card}-${buildings.slice(0, index).filter((each) => each.card === card).length}`,
  );
}

export class Sites {
  #taken = new Map<string, number>();

  /** The buildings with their sites, those at the back first. */
  assign(buildings: Standing[]): Sited[] {
    const keys = keysOf(buildings);
    const taken = new Map([...this.#taken].filter(([key]) => keys.includes(key)));
    for (const key of keys.filter((each) => !taken.has(each))) {
      const used = new Set(taken.values());
      taken.set(
        key,
        keys.findIndex((_, index) => !used.has(index)),
      );
    }
    this.#taken = taken;
    const sited = buildings.map((building, index) => ({
      ...building,
      key: keys[index] ?? "",
      ...siteAt(taken.get(keys[index] ?? "") ?? 0),
    }));
    return sited.sort((a, b) => b.row - a.row);
  }

  /** Where the last building of that card stood, when the sites were last assigned. */
  of(card: string): Site {
    const own = [...this.#taken].findLast(([key]) => key.replace(/-\d+$/, "") === card);
    return siteAt(own?.[1] ?? 0);
  }
}
