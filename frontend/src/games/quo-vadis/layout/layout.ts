/** Works out from the components where each committee, seat and path is drawn. */

import { translated } from "../../../i18n/translations";
import type { Point } from "../../../ui/pieces/points";
import type { Committee, Components } from "../types.gen";
import { type Box, overlap, type RoutedPath, routePath } from "./path-routing";

/** The board's usual side. It grows where there is no other room for the committees. */
export const SIDE = 720;
const SIDES = Array.from({ length: 12 }, (_, step) => SIDE + step * 80);
const SEAT = { width: 41, height: 50 };
const SEATS_IN_A_ROW = 6;
const LEAST = 76;
/** The room for a letter of a committee's name, and the most that a name widens its walls. */
export const LETTER = 9.5;
const WIDEST_NAME = 150;
/** The gap between committees that had to be pushed apart: enough for a laurel space. */
const ROOM = 60;
const PUSHES = 80;
export const PEDIMENT = 52;
export const STEPS = 21;

export type PlacedCommittee = Omit<Committee, "x" | "y"> & Box & { senate: boolean; columns: number };
export type PlacedPath = RoutedPath<PlacedCommittee>;

export type Layout = {
  side: number;
  committees: PlacedCommittee[];
  paths: PlacedPath[];
  committee(id: string): PlacedCommittee;
  path(id: string): PlacedPath;
};

/** Cached, because a review describes dozens of moves on one board, and a crowded board takes a while to arrange. */
const cache = new WeakMap<Components, { names: string; layout: Layout }>();

export function layOut(components: Components): Layout {
  const committees = components.committees.map((each) => ({ ...each, name: translated(each, "name") }));
  const names = committees.map(({ name }) => name).join("\n");
  const known = cache.get(components);
  const layout = known?.names === names ? known.layout : draw({ ...components, committees });
  cache.set(components, { names, layout });
  return layout;
}

function draw(components: Components): Layout {
  const { side, committees } = arrange(
    components.committees.map((committee) => build(committee, components)),
  );
  const committee = (id: string) => named(committees, id);
  const paths: PlacedPath[] = [];
  for (const path of components.paths)
    paths.push(routePath(path, committee(path.start), committee(path.end), { side, committees, paths }));
  return { side, committees, paths, committee, path: (id) => named(paths, id) };
}

export function seatAt({ x, y, height, seats, columns }: PlacedCommittee, index: number): Point {
  const row = Math.floor(index / columns);
  const inRow = Math.min(columns, seats - row * columns);
  return {
    x: x + ((index % columns) - (inRow - 1) / 2) * SEAT.width,
    y: y - height / 2 + 47 + row * SEAT.height,
  };
}

function build(committee: Committee, { senate, committees }: Components): PlacedCommittee {
  const sameName = committees.filter(({ name }) => name === committee.name);
  const name = sameName.length > 1 ? `${committee.name} ${sameName.indexOf(committee) + 1}` : committee.name;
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

/** Turns percentages into board units. Positions are as in the file, unless committees would overlap. */
function arrange(built: PlacedCommittee[]): Pick<Layout, "side" | "committees"> {
  const placed = (side: number) =>
    built.map((committee) =>
      keepOn(side, { ...committee, x: (committee.x * side) / 100, y: (committee.y * side) / 100 }),
    );
  let board = { side: SIDE, committees: placed(SIDE) };
  if (!isCrowded(board.committees, 2)) return board;
  for (const side of SIDES) {
    board = { side, committees: placed(side) };
    for (let pushes = 0; pushes < PUSHES; pushes++) board.committees = pushApart(board.committees, side);
    if (!isCrowded(board.committees, ROOM - 6)) break;
  }
  return board;
}

function pushApart(committees: PlacedCommittee[], side: number): PlacedCommittee[] {
  return committees.map((committee) => {
    let { x, y } = committee;
    for (const other of committees) {
      const distance = Math.hypot(committee.x - other.x, committee.y - other.y);
      const push = distance && overlap(committee, other, ROOM) / 2 / distance;
      x += (committee.x - other.x) * push;
      y += (committee.y - other.y) * push;
    }
    return keepOn(side, { ...committee, x, y });
  });
}

function keepOn(side: number, committee: PlacedCommittee): PlacedCommittee {
  const within = (at: number, before: number, after: number) => Math.max(before, Math.min(at, side - after));
  const [across, up] = [committee.width / 2, committee.height / 2];
  return {
    ...committee,
    x: within(committee.x, across, across),
    y: within(committee.y, up + (committee.senate ? PEDIMENT : STEPS), up + (committee.entry ? STEPS : 0)),
  };
}

function isCrowded(committees: PlacedCommittee[], gap: number): boolean {
  return committees.some((committee, index) =>
    committees.slice(index + 1).some((other) => overlap(committee, other, gap) > 0),
  );
}

function named<Item extends { id: string }>(items: Item[], id: string): Item {
  const item = items.find((each) => each.id === id);
  if (!item) throw new Error(`The board has no ${id}`);
  return item;
}
