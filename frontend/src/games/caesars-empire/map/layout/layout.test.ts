import { expect, test } from "vitest";
import { distance } from "../../../../ui/pieces/points";
import type { Components } from "../../types.gen";
import { boxAt, dotted, overlap } from "../geometry";
import { placeLabels } from "./labels";
import { layOut } from "./layout";

/** Rome is the first spot, and every city has a link to it. */
function layoutOf(...spots: [lon: number, lat: number][]) {
  const [rome, ...cities] = spots.map(([lon, lat], index) => {
    const id = `place-${index}`;
    return { id, name: id, lon, lat, region: `region-${index % 12}`, value: 1 };
  });
  const components = {
    rome,
    regions: Object.fromEntries(cities.map(({ region }) => [region, region])),
    small_map: { cities, links: cities.map(({ id }) => ({ between: ["place-0", id], roads: 1 })) },
  };
  return layOut(components as unknown as Components, "small");
}

const grid = (step: number) =>
  Array.from({ length: 30 }, (_, index): [number, number] => [
    5 + (index % 6) * step,
    30 + Math.floor(index / 6) * step,
  ]);

test.each([
  ["on one spot", grid(0)],
  ["close together", grid(0.01)],
  ["far apart", grid(7)],
  ["in one crowd among others", [...grid(0.1).slice(0, 8), ...grid(4)]],
])("cities %s each get room, inside the frame and clear of the card", (_, spots) => {
  const layout = layoutOf(...spots);
  const { bounds, card } = placeLabels(layout);
  for (const site of layout.sites) {
    const plaque = boxAt(site, 56, 36);
    const others = layout.sites.filter((other) => other !== site).map((other) => boxAt(other, 56, 36));
    expect(overlap(plaque, [...others, card])).toBe(0);
    expect(overlap(plaque, [bounds])).toBeCloseTo(56 * 36);
  }
  expect(new Set(layout.regions.map(({ colour }) => colour)).size).toBe(layout.regions.length);
});

test("a link bends around a city that it only passes, whichever way it is followed", () => {
  const layout = layoutOf([10, 40], [14, 40], [18, 40]);
  const [rome, near, far] = layout.sites.map(({ id }) => id) as [string, string, string];
  expect(layout.lineThrough([rome, near])).toHaveLength(2);
  const line = layout.lineThrough([far, rome]);
  expect(line.at(-1)).toEqual({ x: layout.rome.x, y: layout.rome.y });
  expect(Math.min(...dotted(line, 5).map((dot) => distance(dot, layout.site(near))))).toBeGreaterThan(35);
});

test("coasts are drawn only while they are fine enough", () => {
  expect(layoutOf([12, 42], [14, 41]).coasts).toBe(true);
  expect(layoutOf([12, 42], [12.01, 42]).coasts).toBe(false);
});
