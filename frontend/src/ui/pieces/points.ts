/** Points in a drawing, and the positions between them. */

export type Point = { x: number; y: number };

export function between(from: Point, to: Point, share = 0.5): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}
