/** Stores how far this browser has seen each table, and read its chat. */

import { either, isNumber, isText, listOf } from "../../storage/shape";
import { recallAs, remember } from "../../storage/storage";

const TABLES_REMEMBERED = 40;

/** `seen`: the latest version that was shown. `read`: the same for chat. `missed`: the one before the unseen moves. */
type Mark = "seen" | "read" | "missed";

function stored(mark: Mark): [code: string, version: number][] {
  return (recallAs(mark, listOf(listOf(either(isText, isNumber)))) ?? []) as [string, number][];
}

export function markAt(mark: Mark, code: string): number | undefined {
  return new Map(stored(mark)).get(code);
}

/** Null removes it. */
export function setMark(mark: Mark, code: string, version: number | null): void {
  const others = stored(mark).filter(([other]) => other !== code);
  const all = version === null ? others : [[code, version], ...others];
  remember(mark, JSON.stringify(all.slice(0, TABLES_REMEMBERED)));
}
