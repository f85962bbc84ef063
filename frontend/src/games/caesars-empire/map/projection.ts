import type { Point } from "./geometry.ts";

/** Equirectangular and true to shape near 37° north, so links that don't cross in degrees don't cross here. */
export function project(lon: number, lat: number, magnification = 1): Point {
  return { x: lon * 24 * magnification, y: lat * -30 * magnification };
}

/** Whether we have coastlines for a place and for all that a screen shows around it. */
export function isCharted({ lon, lat }: { lon: number; lat: number }): boolean {
  return lon > -15 && lon < 48 && lat > 20 && lat < 62;
}
