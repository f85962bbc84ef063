import type { Point } from "../../../ui/pieces/points.ts";

/**
 * Turns longitude and latitude into a point of the map. The projection is equirectangular and true to shape
 * near 37° north, so links that don't cross in degrees don't cross here.
 */
export function project(lon: number, lat: number, magnification = 1): Point {
  return { x: lon * 24 * magnification, y: lat * -30 * magnification };
}
