/** Tells land from sea. */

import coastline from "virtual:coastline";
import type { Point } from "../../../../ui/pieces/points";
import type { MapLayout } from "../layout/layout";

export type IsLand = (point: Point) => boolean;

export function landOf({ coasts, magnification }: MapLayout): IsLand {
  const canvas = coasts ? document.createElement("canvas").getContext("2d") : null;
  if (!canvas) return () => true;
  const land = new Path2D(coastline);
  return ({ x, y }) => canvas.isPointInPath(land, x / magnification, y / magnification);
}
