/** Finds the curve of a path: as straight as the committees and the other paths' laurel spaces allow. */

import { between, type Point } from "../../../ui/pieces/points";
import type { Path } from "../types.gen";

/** `x` and `y` are its middle. */
export type Box = Point & { width: number; height: number };
export type RoutedPath<End = Box> = Path & {
  from: End;
  to: End;
  middle: Point;
  segments: Box[];
  outline: string;
  arrow: string;
};

type Obstacles = { side: number; committees: Box[]; paths: RoutedPath[] };

const SPACE = { width: 56, height: 56 };
const SEGMENT = { width: 20, height: 20 };
/** Between committees that stand closer, the path goes round the corner so that it can be seen. */
const SHORTEST = 30;
/** A unit of overlap is as bad as a detour of this many. */
const OVERLAP_PENALTY = 12;
const DETOURS = [12, 24, 40, 60, 85, 115, 150].flatMap((length) =>
  Array.from({ length: 12 }, (_, hour) => ({
    length,
    x: length * Math.cos((hour * Math.PI) / 6),
    y: length * Math.sin((hour * Math.PI) / 6),
  })),
);

export function routePath<End extends Box>(
  path: Path,
  from: End,
  to: End,
  obstacles: Obstacles,
): RoutedPath<End> {
  const [out, into] = [edge(from, to), edge(to, from)];
  const corner = { x: from.x + (to.x - from.x) * 0.68, y: from.y + (to.y - from.y) * 0.12 };
  const direct = Math.hypot(out.x - into.x, out.y - into.y) < SHORTEST ? corner : between(out, into);
  const penalty = (middle: Point) => OVERLAP_PENALTY * obstruction(path, from, to, middle, obstacles);
  let best = { middle: direct, cost: penalty(direct) };
  for (const { x, y, length } of DETOURS) {
    if (length >= best.cost) break;
    const middle = { x: direct.x + x, y: direct.y + y };
    const cost = length + penalty(middle);
    if (cost < best.cost) best = { middle, cost };
  }
  const { start, control, end } = curve(from, to, best.middle);
  const angle = (Math.atan2(end.y - control.y, end.x - control.x) * 180) / Math.PI;
  return {
    ...path,
    from,
    to,
    middle: best.middle,
    segments: segmentsOf(from, to, best.middle),
    outline: `M${from.x} ${from.y}L${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}L${to.x} ${to.y}`,
    arrow: `translate(${end.x} ${end.y}) rotate(${angle})`,
  };
}

/** How far one box would have to move to keep `gap` from the other. */
export function overlap(a: Box, b: Box, gap = 0): number {
  const across = (a.width + b.width) / 2 + gap - Math.abs(a.x - b.x);
  const up = (a.height + b.height) / 2 + gap - Math.abs(a.y - b.y);
  return Math.max(0, Math.min(across, up));
}

function obstruction(
  path: Path,
  from: Box,
  to: Box,
  middle: Point,
  { side, committees, paths }: Obstacles,
): number {
  const spaces = paths.filter(({ space }) => space).map((path) => ({ ...path.middle, ...SPACE }));
  const inTheWay = [...committees.filter((committee) => committee !== from && committee !== to), ...spaces];
  const underSpace = path.space ? [...committees, ...spaces, ...paths.flatMap((path) => path.segments)] : [];
  const overlaps = [
    ...segmentsOf(from, to, middle).flatMap((segment) => inTheWay.map((box) => overlap(segment, box))),
    ...underSpace.map((box) => overlap({ ...middle, ...SPACE }, box)),
    ...[middle.x, middle.y].map((at) => Math.max(0, Math.abs(at - side / 2) - (side - SPACE.width) / 2)),
  ];
  return overlaps.reduce((sum, each) => sum + each, 0);
}

function segmentsOf(from: Box, to: Box, middle: Point): Box[] {
  const { start, control, end } = curve(from, to, middle);
  return [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9].map((share) => ({
    ...between(between(start, control, share), between(control, end, share), share),
    ...SEGMENT,
  }));
}

/** From wall to wall, through `middle`. */
function curve(from: Box, to: Box, middle: Point) {
  const [start, end] = [edge(from, middle), edge(to, middle)];
  return { start, end, control: between(between(start, end), middle, 2) };
}

/** Where a line from the box's middle towards a point leaves it. */
function edge(box: Box, towards: Point): Point {
  const [dx, dy] = [towards.x - box.x, towards.y - box.y];
  const share = Math.min(box.width / 2 / Math.abs(dx), box.height / 2 / Math.abs(dy));
  return between(box, towards, Number.isFinite(share) ? share : 0);
}
