import type { GameEntry } from "../table/game";

/** A game that the server offers is shown only if it is listed here. */
export const GAMES: readonly GameEntry[] = [];

export function gameEntry(id: string): GameEntry | undefined {
  return GAMES.find((game) => game.id === id);
}
