/** Spreads cities and bends links so that the pieces, whose size is fixed, fit on any components file's map. */

import { between, distance, type Point } from "../../../../ui/pieces/points";
import { cheapest, dotted } from "../geometry";

const USUAL_GAP = { least: 95, most: 130 };
/** Two cities, and a road between them. */
const LEAST_GAP = 86;
const MOST_PUSHES = 200;
const GOLDEN_ANGLE = 2.4;

/** How far a link keeps from the middle of a city that it only passes. */
const CLEARANCE = 42;
const BULGES = [16, -16, 32, -32, 48, -48, 64, -64];
const ARC_STEPS = 12;

/** By how much to enlarge a map so that most places are a comfortable way from the next. */
export function magnificationFor(points: Point[]): number {
  const gaps = points.map((point) => Math.min(...points.map((other) => distance(point, other) || Infinity)));
  const median = gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 2)] ?? Infinity;
  return median === Infinity ? 1 : Math.min(Math.max(median, USUAL_GAP.least), USUAL_GAP.most) / median;
}

/** Moves places that are still too near each other. */
export function pushApart(points: Point[]): void {
  for (let round = 0, crowded = true; crowded && round < MOST_PUSHES; round++) {
    crowded = false;
    points.forEach((one, index) => {
      for (const other of points.slice(0, index)) {
        const gap = distance(one, other);
        if (gap >= LEAST_GAP) continue;
        crowded = true;
        const angle = gap ? Math.atan2(one.y - other.y, one.x - other.x) : index * GOLDEN_ANGLE;
        const push = (LEAST_GAP - gap) / 2 + 1;
        one.x += push * Math.cos(angle);
        one.y += push * Math.sin(angle);
        other.x -= push * Math.cos(angle);
        other.y -= push * Math.sin(angle);
      }
    });
  }
}

/** A link's line. It is straight, unless it would then seem to touch one of the other places. */
export function lineBetween(from: Point, to: Point, places: Point[]): Point[] {
  const reach = distance(from, to) / 2 + CLEARANCE;
  const passed = places.filter(
    (place) => place !== from && place !== to && distance(place, between(from, to)) < reach,
  );
  function intrusion(line: Point[]) {
    const dots = dotted(line, CLEARANCE / 3);
    const gaps = passed.map((place) => Math.min(CLEARANCE, ...dots.map((dot) => distance(dot, place))));
    return gaps.reduce((sum, gap) => sum + (CLEARANCE - gap) ** 2, 0);
  }
  if (intrusion([from, to]) === 0) return [from, to];
  return cheapest(
    BULGES.map((bulge) => arc(from, to, bulge)),
    intrusion,
  );
}

function arc(from: Point, to: Point, bulge: number): Point[] {
  return Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const share = step / ARC_STEPS;
    const { x, y } = between(from, to, share);
    const aside = (4 * share * (1 - share) * bulge) / distance(from, to);
    return { x: x - (to.y - from.y) * aside, y: y + (to.x - from.x) * aside };
  });
}
