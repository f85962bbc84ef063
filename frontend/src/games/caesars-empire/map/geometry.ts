/** Geometry of lines and boxes, and their SVG paths. */

import { between, distance, type Point } from "../../../ui/pieces/points";

export type Box = Point & { width: number; height: number };

/** The point that lies a share of the way along a line of evenly spaced points. */
export function along(line: readonly Point[], share = 0.5): Point {
  const steps = share * (line.length - 1);
  const [from = { x: 0, y: 0 }, to = from] = line.slice(Math.floor(steps));
  return between(from, to, steps % 1);
}

/** The part of such a line between two shares of it. */
export function portion(line: readonly Point[], start: number, end: number): Point[] {
  const last = line.length - 1;
  const inner = line.filter((_, index) => index > start * last && index < end * last);
  return [along(line, start), ...inner, along(line, end)];
}

/** Points along such a line, about `pitch` apart. */
export function dotted(line: readonly Point[], pitch: number): Point[] {
  const steps = Math.ceil(distance(along(line, 0), along(line, 1)) / pitch);
  return Array.from({ length: steps }, (_, step) => along(line, (step + 0.5) / steps));
}

export function boxAt({ x, y }: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function boxAround(boxes: readonly Box[], margin: number): Box {
  const x = Math.min(...boxes.map((box) => box.x)) - margin;
  const y = Math.min(...boxes.map((box) => box.y)) - margin;
  const right = Math.max(...boxes.map((box) => box.x + box.width)) + margin;
  const bottom = Math.max(...boxes.map((box) => box.y + box.height)) + margin;
  return { x, y, width: right - x, height: bottom - y };
}

/** The area that a box shares with others. */
export function overlap(box: Box, others: readonly Box[]): number {
  let area = 0;
  for (const { x, y, width, height } of others) {
    const across = Math.min(box.x + box.width, x + width) - Math.max(box.x, x);
    if (across > 0)
      area += across * Math.max(0, Math.min(box.y + box.height, y + height) - Math.max(box.y, y));
  }
  return area;
}

/** The first of the candidates that cost least. */
export function cheapest<T>(candidates: readonly T[], cost: (candidate: T) => number): T {
  const costs = candidates.map(cost);
  return candidates[costs.indexOf(Math.min(...costs))] as T;
}

export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

export function translate({ x, y }: Point): string {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}
