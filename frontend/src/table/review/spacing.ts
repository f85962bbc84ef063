import type { Point } from "../../ui/pieces/points";

const STEPS = [0, -1, 1, -2, 2, -3, 3, -4, 4];
/** Nearest first, and up or down before sideways, which would be another moment of the game. */
const SHIFTS = STEPS.flatMap((x) => STEPS.map((y) => ({ x, y }))).sort(
  (a, b) => Math.hypot(2.5 * a.x, a.y) - Math.hypot(2.5 * b.x, b.y),
);

/** Moves each mark that would cover an earlier one to the nearest free place. All is in percent of the chart. */
export function keptApart(marks: Point[], size: Point): Point[] {
  const placed: Point[] = [];
  const covers = (a: Point, b: Point) =>
    Math.abs(a.x - b.x) < 0.99 * size.x && Math.abs(a.y - b.y) < 0.99 * size.y;
  const isFree = (place: Point) =>
    [place.x, place.y].every((value) => value >= 0 && value <= 100) &&
    !placed.some((other) => covers(place, other));
  for (const mark of marks) {
    const places = SHIFTS.map(({ x, y }) => ({ x: mark.x + x * size.x, y: mark.y + y * size.y }));
    placed.push(places.find(isFree) ?? mark);
  }
  return placed;
}
