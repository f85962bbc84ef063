/** Finds the free ground between committees and paths, where trees and statues can stand. */

import type { Point } from "../../../ui/pieces/points";
import type { Layout } from "./layout";
import { overlap } from "./path-routing";

const PLOT = { width: 44, height: 58 };
const STEP = 18;
const LEAST_DISTANCE = 92;

export function freePlots({ side, committees, paths }: Layout): Point[] {
  const taken = [
    ...committees.map((each) => ({
      ...each,
      width: each.width + 16,
      height: each.height + (each.senate ? 130 : 36),
    })),
    ...paths.flatMap(({ segments, middle }) => [...segments, { ...middle, width: 56, height: 56 }]),
  ];
  const plots: Point[] = [];
  for (let y = PLOT.height / 2 + 8; y < side - PLOT.height / 2; y += STEP)
    for (let x = PLOT.width / 2 + 4; x < side - PLOT.width / 2; x += STEP)
      if (
        plots.every((plot) => Math.hypot(plot.x - x, plot.y - y) > LEAST_DISTANCE) &&
        taken.every((box) => overlap({ x, y, ...PLOT }, box, 4) <= 0)
      )
        plots.push({ x, y });
  return plots;
}
