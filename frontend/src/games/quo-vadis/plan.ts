/** Where everything lies on the mosaic, worked out from the components. */

import type { Committee, Components, Path } from "./types.gen";

export const SIDE = 720;
export const SEAT_WIDTH = 41;
export const HALL_HEIGHT = 76;
/** A laurel space keeps this far from the middle of a committee that its path passes by. */
const CLEARANCE = 82;
/** Between committees that stand closer, the path goes round the corner so that it can be seen. */
const SHORTEST_ROAD = 30;

export type Point = { x: number; y: number };
export type Hall = Omit<Committee, "x" | "y"> & Point & { width: number };
export type Road = Path & { from: Hall; to: Hall; middle: Point; outline: string; arrow: string };

export type Plan = {
  halls: Hall[];
  roads: Road[];
  hall(id: string): Hall;
  road(id: string): Road;
  /** "Tresviri → Quaestores" */
  route(id: string): string;
};

export function layOut(components: Components): Plan {
  const halls = components.committees.map((committee) => ({
    ...committee,
    x: (committee.x * SIDE) / 100,
    y: (committee.y * SIDE) / 100,
    width: Math.max(76, committee.seats * SEAT_WIDTH + 8),
  }));
  const hall = (id: string) => named(halls, id);
  const roads = components.paths.map((path) => pave(path, hall(path.start), hall(path.end), halls));
  const road = (id: string) => named(roads, id);
  return { halls, roads, hall, road, route: (id) => `${road(id).from.name} → ${road(id).to.name}` };
}

export function seatAt(hall: Hall, index: number): Point {
  return { x: hall.x + (index - (hall.seats - 1) / 2) * SEAT_WIDTH, y: hall.y + 9 };
}

function named<Item extends { id: string }>(items: Item[], id: string): Item {
  const item = items.find((each) => each.id === id);
  if (!item) throw new Error(`The board has no ${id}`);
  return item;
}

function pave(path: Path, from: Hall, to: Hall, halls: Hall[]): Road {
  const [out, into] = [edge(from, to), edge(to, from)];
  const corner = { x: from.x + (to.x - from.x) * 0.68, y: from.y + (to.y - from.y) * 0.12 };
  const straight = Math.hypot(out.x - into.x, out.y - into.y) < SHORTEST_ROAD ? corner : between(out, into);
  const others = path.space ? halls.filter((other) => other !== from && other !== to) : [];
  const middle = others.reduce(keepClear, straight);
  const [start, end] = [edge(from, middle), edge(to, middle)];
  const chord = between(start, end);
  const control = { x: 2 * middle.x - chord.x, y: 2 * middle.y - chord.y };
  const angle = (Math.atan2(end.y - control.y, end.x - control.x) * 180) / Math.PI;
  return {
    ...path,
    from,
    to,
    middle,
    outline: `M${from.x} ${from.y}L${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}L${to.x} ${to.y}`,
    arrow: `translate(${end.x} ${end.y}) rotate(${angle})`,
  };
}

/** Where a line from the hall's middle towards a point leaves it. */
function edge(hall: Hall, towards: Point): Point {
  const [dx, dy] = [towards.x - hall.x, towards.y - hall.y];
  const share = Math.min(hall.width / 2 / Math.abs(dx), HALL_HEIGHT / 2 / Math.abs(dy));
  return { x: hall.x + dx * share, y: hall.y + dy * share };
}

function between(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

function keepClear(point: Point, hall: Hall): Point {
  const stretch = CLEARANCE / Math.hypot(point.x - hall.x, point.y - hall.y);
  if (stretch <= 1) return point;
  return { x: hall.x + (point.x - hall.x) * stretch, y: hall.y + (point.y - hall.y) * stretch };
}
