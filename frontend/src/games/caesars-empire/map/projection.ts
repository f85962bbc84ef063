export type Point = { x: number; y: number };

/** Equirectangular and true to shape near 37° north, so links that don't cross in degrees don't cross here. */
export function project(lon: number, lat: number): Point {
  return { x: lon * 24, y: lat * -30 };
}

export function between(from: Point, to: Point, share = 0.5): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** How well the direction from one point to another agrees with a unit vector: 1 is exactly, -1 opposite. */
export function alignment(from: Point, to: Point, direction: Point): number {
  return ((to.x - from.x) * direction.x + (to.y - from.y) * direction.y) / distance(from, to);
}

export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

export function translate({ x, y }: Point): string {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}
