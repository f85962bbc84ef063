/** Where everything lies on the mosaic, worked out from the components. */

import { type Box, overlap, type Paved, type Point, pave } from "./paving";
import type { Committee, Components } from "./types.gen";

/** The board's usual side. It grows where committees would otherwise overlap. */
export const SIDE = 720;
const SIDES = Array.from({ length: 13 }, (_, step) => SIDE + step * 40);
const SEAT = { width: 41, height: 50 };
const SEATS_IN_A_ROW = 6;
const LEAST = 76;
/** The room for a letter of a committee's name, and the most that a name widens its walls. */
export const LETTER = 9.5;
const WIDEST_NAME = 150;
export const PEDIMENT = 52;
export const STEPS = 21;

export type Hall = Omit<Committee, "x" | "y"> & Box & { senate: boolean; columns: number };
export type Road = Paved<Hall>;

export type Plan = {
  side: number;
  halls: Hall[];
  roads: Road[];
  hall(id: string): Hall;
  road(id: string): Road;
};

export function layOut(components: Components): Plan {
  const built = components.committees.map((committee) => build(committee, components));
  const placed = (side: number) => built.map((hall) => place(hall, side));
  const side = SIDES.find((each) => !isCrowded(placed(each))) ?? Math.max(...SIDES);
  const halls = placed(side);
  const hall = (id: string) => named(halls, id);
  const roads: Road[] = [];
  for (const path of components.paths)
    roads.push(pave(path, hall(path.start), hall(path.end), { side, halls, roads }));
  return { side, halls, roads, hall, road: (id) => named(roads, id) };
}

export function seatAt({ x, y, height, seats, columns }: Hall, index: number): Point {
  const row = Math.floor(index / columns);
  const inRow = Math.min(columns, seats - row * columns);
  return {
    x: x + ((index % columns) - (inRow - 1) / 2) * SEAT.width,
    y: y - height / 2 + 47 + row * SEAT.height,
  };
}

function build(committee: Committee, { senate }: Components): Hall {
  const rows = Math.ceil(committee.seats / SEATS_IN_A_ROW);
  const columns = Math.ceil(committee.seats / rows);
  const name = Math.min(WIDEST_NAME, committee.name.length * LETTER);
  return {
    ...committee,
    senate: committee.id === senate,
    columns,
    width: Math.max(LEAST, name, columns * SEAT.width + 8),
    height: LEAST + (rows - 1) * SEAT.height,
  };
}

/** From percent to the board's units, and wholly on the board. */
function place(hall: Hall, side: number): Hall {
  const within = (percent: number, before: number, after: number) =>
    Math.max(before, Math.min((percent * side) / 100, side - after));
  const [across, up] = [hall.width / 2, hall.height / 2];
  return {
    ...hall,
    x: within(hall.x, across, across),
    y: within(hall.y, up + (hall.senate ? PEDIMENT : STEPS), up + (hall.entry ? STEPS : 0)),
  };
}

function isCrowded(halls: Hall[]): boolean {
  return halls.some((hall, index) => halls.slice(index + 1).some((other) => overlap(hall, other, 2) > 0));
}

function named<Item extends { id: string }>(items: Item[], id: string): Item {
  const item = items.find((each) => each.id === id);
  if (!item) throw new Error(`The board has no ${id}`);
  return item;
}
