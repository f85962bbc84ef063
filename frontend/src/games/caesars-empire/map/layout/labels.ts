/** Finds free spots for the names of cities and regions, and the bounds of the whole map. */

import { distance, type Point } from "../../../../ui/pieces/points";
import type { Region } from "../../pieces/regions";
import { along, type Box, boxAt, cheapest, dotted, overlap } from "../geometry";
import { type Framing, frame } from "./framing";
import type { MapLayout, Site } from "./layout";

/** `side` is -1, 0 or 1 on each axis. */
export type Name = { site: Site; text: string; side: Point };
type Title = Point & { region: Region; text: string };
export type Labels = Framing & { names: Name[]; titles: Title[]; isClear(box: Box): boolean };

const PLAQUE = { width: 62, height: 42 };
const NAME = { letter: 7.8, height: 16 };
const TITLE = { letter: 11.5, height: 46 };
const MOST_LETTERS = 22;

/** Below and above look tidiest, so the others have to be clearer by `untidy` to be taken. */
const SIDES = [
  { x: 0, y: 1, untidy: 0 },
  { x: 0, y: -1, untidy: 0 },
  { x: 1, y: 1, untidy: 70 },
  { x: -1, y: 1, untidy: 70 },
  { x: 1, y: -1, untidy: 70 },
  { x: -1, y: -1, untidy: 70 },
  { x: 1, y: 0, untidy: 110 },
  { x: -1, y: 0, untidy: 110 },
];

/** Offsets from the middle of a region, the shortest first. */
const OFFSETS = Array.from({ length: 31 * 31 }, (_, index) => ({
  x: ((index % 31) - 15) * 16,
  y: (Math.floor(index / 31) - 15) * 16,
})).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

export function placeLabels(layout: MapLayout, isLand: (point: Point) => boolean = () => true): Labels {
  const plaques = layout.sites.map((site) => boxAt(site, PLAQUE.width, PLAQUE.height));
  const roads = layout.links.flatMap(({ line }) => [
    ...dotted(line, 10).map((dot) => boxAt(dot, 8)),
    boxAt(along(line), 22),
  ]);
  const written: Box[] = [];
  const names = layout.sites.map((site) => {
    const text = shortened(site.name);
    const side = cheapest(SIDES, (each) => {
      const box = nameBox(site, text, each);
      return 4 * (overlap(box, plaques) + overlap(box, written)) + overlap(box, roads) + each.untidy;
    });
    written.push(nameBox(site, text, side));
    return { site, text, side };
  });

  const framing = frame(plaques, written);
  const taken = [framing.card, ...plaques, ...written, ...roads];
  const isClear = (box: Box) =>
    overlap(box, [framing.bounds]) > box.width * box.height - 1 && overlap(box, taken) === 0;
  const titles = layout.regions.flatMap((region) => {
    const text = shortened(region.name);
    const boxOf = (spot: Point) => boxAt(spot, text.length * TITLE.letter + 8, TITLE.height);
    const isFree = (spot: Point) => isClear(boxOf(spot));
    const spot =
      spotIn(region, layout, (each) => isFree(each) && isLand(each)) ?? spotIn(region, layout, isFree);
    if (!spot) return [];
    taken.push(boxOf(spot));
    return [{ ...spot, region, text }];
  });
  return { ...framing, names, titles, isClear };
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join("")}…` : name;
}

/** The offset from the middle of a piece of this size to the anchor of its name. */
export function nameOffset(side: Point, reach: Point = { x: 37, y: 31 }): Point {
  return { x: side.x * (side.y ? 8 : reach.x), y: side.y * reach.y };
}

function nameBox(site: Point, text: string, side: Point): Box {
  const width = text.length * NAME.letter;
  const { x, y } = nameOffset(side);
  return boxAt({ x: site.x + x + (side.x * width) / 2, y: site.y + y }, width, NAME.height);
}

/** The most central spot that suits, among those whose nearest city is one of the region's. */
function spotIn(region: Region, { cities }: MapLayout, suits: (spot: Point) => boolean): Point | undefined {
  const own = cities.filter((city) => city.region === region);
  const mean = (axis: "x" | "y") => own.reduce((sum, city) => sum + city[axis], 0) / own.length;
  const middle = { x: mean("x"), y: mean("y") };
  return OFFSETS.map(({ x, y }) => ({ x: middle.x + x, y: middle.y + y })).find(
    (spot) => cheapest(cities, (city) => distance(city, spot)).region === region && suits(spot),
  );
}
