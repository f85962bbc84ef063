/** Scatters mountains, woods, dunes and waves over the map, wherever they hide nothing. */

import { between, distance, type Point } from "../../../../ui/pieces/points";
import { type Box, boxAt, pathThrough } from "../geometry";
import type { Labels } from "../layout/labels";
import { project } from "../projection";
import { type Course, RANGES, RIVERS } from "./geography";
import type { IsLand } from "./land";

export type Kind = "mountain" | "firs" | "grove" | "hills" | "dunes" | "palms" | "waves";
type Feature = Point & { kind: Kind };

const PEAKS_APART = 25;
const GRID = 46;
const BEYOND_THE_MAP = 140;

/** A number from 0 to 1 for each point, so that every table sees the same land. */
function noise({ x, y }: Point, salt = 0): number {
  const wave = Math.sin(x * 12.9898 + y * 78.233 + salt) * 43758.5453;
  return wave - Math.floor(wave);
}

function pointsAlong(course: Course, magnification: number, apart: number): Point[] {
  const points = course.map(([lon, lat]) => project(lon, lat, magnification));
  return points.flatMap((end, index) => {
    const start = points[index - 1];
    const steps = start ? Math.ceil(distance(start, end) / apart) : 1;
    return Array.from({ length: steps }, (_, step) => between(start ?? end, end, (step + 1) / steps));
  });
}

function shifted(point: Point, most: number): Point {
  return { x: point.x + (noise(point, 1) - 0.5) * most, y: point.y + (noise(point, 2) - 0.5) * most };
}

export function riversPath(magnification: number): string {
  return Object.values(RIVERS)
    .map((course) => pathThrough(pointsAlong(course, magnification, 9).map((point) => shifted(point, 5))))
    .join("");
}

/** From north to south, so that the nearer ones are drawn last. */
export function sceneryOf(
  magnification: number,
  { bounds, isClear, titles }: Labels,
  isLand: IsLand,
): Feature[] {
  const peaks = Object.values(RANGES)
    .flatMap((course) => pointsAlong(course, magnification, PEAKS_APART))
    .map((point): Feature => ({ ...shifted(point, 12), kind: "mountain" }))
    .filter((peak) => titles.every((title) => distance(title, peak) > 44));
  const others = gridOver(bounds)
    .filter(
      (point) =>
        noise(point) < 0.62 &&
        isClear(boxAt(point, 24, 16)) &&
        peaks.every((peak) => distance(peak, point) > 26),
    )
    .flatMap((point): Feature[] => {
      const [left, right] = [-14, 14].map((aside) => isLand({ x: point.x + aside, y: point.y + aside / 3 }));
      if (left && right)
        return [
          { ...point, kind: growthAt(Math.abs(point.y / project(0, 1, magnification).y), noise(point, 3)) },
        ];
      return !left && !right && noise(point) < 0.3 ? [{ ...point, kind: "waves" }] : [];
    });
  return [...peaks, ...others].sort((one, other) => one.y - other.y);
}

function gridOver({ x, y, width, height }: Box): Point[] {
  const points: Point[] = [];
  for (let across = x - BEYOND_THE_MAP; across < x + width + BEYOND_THE_MAP; across += GRID)
    for (let down = y - BEYOND_THE_MAP; down < y + height + BEYOND_THE_MAP; down += GRID)
      points.push(shifted({ x: across, y: down }, GRID * 0.6));
  return points;
}

function growthAt(latitude: number, chance: number): Kind {
  if (latitude > 48) return chance < 0.7 ? "firs" : "grove";
  if (latitude > 35) return chance < 0.6 ? "grove" : "hills";
  return latitude < 15 || chance < 0.2 ? "palms" : "dunes";
}
