import type { GameEntry } from "../table/game";
import { caesarsEmpire } from "./caesars-empire/entry";

/** A game that the server offers is shown only if it is listed here. */
export const GAMES: readonly GameEntry[] = [caesarsEmpire];

export function gameEntry(id: string): GameEntry | undefined {
  return GAMES.find((game) => game.id === id);
}
