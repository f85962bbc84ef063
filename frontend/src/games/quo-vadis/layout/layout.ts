/** Where everything lies on the mosaic, worked out from the components. */

import type { Point } from "../../../ui/pieces/points";
import type { Committee, Components } from "../types.gen";
import { type Box, overlap, type Paved, pave } from "./path-routing";

/** The board's usual side. It grows where there is no other room for the committees. */
export const SIDE = 720;
const SIDES = Array.from({ length: 12 }, (_, step) => SIDE + step * 80);
const SEAT = { width: 41, height: 50 };
const SEATS_IN_A_ROW = 6;
const LEAST = 76;
/** The room for a letter of a committee's name, and the most that a name widens its walls. */
export const LETTER = 9.5;
const WIDEST_NAME = 150;
/** What committees that had to be pushed apart keep between them: enough for a laurel space. */
const ROOM = 60;
const PUSHES = 80;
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

/** A review words dozens of moves on one board, and a crowded board takes a while to arrange. */
const known = new WeakMap<Components, Plan>();

export function layOut(components: Components): Plan {
  const plan = known.get(components) ?? draw(components);
  known.set(components, plan);
  return plan;
}

function draw(components: Components): Plan {
  const { side, halls } = arrange(components.committees.map((committee) => build(committee, components)));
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

function build(committee: Committee, { senate, committees }: Components): Hall {
  const namesakes = committees.filter(({ name }) => name === committee.name);
  const name =
    namesakes.length > 1 ? `${committee.name} ${namesakes.indexOf(committee) + 1}` : committee.name;
  const rows = Math.ceil(committee.seats / SEATS_IN_A_ROW);
  const columns = Math.ceil(committee.seats / rows);
  return {
    ...committee,
    name,
    senate: committee.id === senate,
    columns,
    width: Math.max(LEAST, Math.min(WIDEST_NAME, name.length * LETTER), columns * SEAT.width + 8),
    height: LEAST + (rows - 1) * SEAT.height,
  };
}

/** From percent to the board's units: just as the file says, unless committees would overlap. */
function arrange(built: Hall[]): Pick<Plan, "side" | "halls"> {
  const placed = (side: number) =>
    built.map((hall) => keepOn(side, { ...hall, x: (hall.x * side) / 100, y: (hall.y * side) / 100 }));
  let board = { side: SIDE, halls: placed(SIDE) };
  if (!isCrowded(board.halls, 2)) return board;
  for (const side of SIDES) {
    board = { side, halls: placed(side) };
    for (let pushes = 0; pushes < PUSHES; pushes++) board.halls = pushApart(board.halls, side);
    if (!isCrowded(board.halls, ROOM - 6)) break;
  }
  return board;
}

function pushApart(halls: Hall[], side: number): Hall[] {
  return halls.map((hall) => {
    let { x, y } = hall;
    for (const other of halls) {
      const distance = Math.hypot(hall.x - other.x, hall.y - other.y);
      const push = distance && overlap(hall, other, ROOM) / 2 / distance;
      x += (hall.x - other.x) * push;
      y += (hall.y - other.y) * push;
    }
    return keepOn(side, { ...hall, x, y });
  });
}

function keepOn(side: number, hall: Hall): Hall {
  const within = (at: number, before: number, after: number) => Math.max(before, Math.min(at, side - after));
  const [across, up] = [hall.width / 2, hall.height / 2];
  return {
    ...hall,
    x: within(hall.x, across, across),
    y: within(hall.y, up + (hall.senate ? PEDIMENT : STEPS), up + (hall.entry ? STEPS : 0)),
  };
}

function isCrowded(halls: Hall[], gap: number): boolean {
  return halls.some((hall, index) => halls.slice(index + 1).some((other) => overlap(hall, other, gap) > 0));
}

function named<Item extends { id: string }>(items: Item[], id: string): Item {
  const item = items.find((each) => each.id === id);
  if (!item) throw new Error(`The board has no ${id}`);
  return item;
}
