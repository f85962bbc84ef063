/** Says what follows from resignations: who still plays, and whether the game ended by them. */

import type { State, TableView } from "../net/types.gen";

/** This viewer has a seat, and has not resigned. */
export function isActivePlayer({ table, you }: State): boolean {
  return you.seat !== null && !table.resigned.includes(you.seat);
}

/** All but one have resigned, so the game ended without a score. */
export function isConceded({ seats, resigned }: TableView): boolean {
  return resigned.length > 0 && resigned.length === seats.length - 1;
}
