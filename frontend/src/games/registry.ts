import type { GameEntry } from "../table/game";
import { aleaIactaEst } from "./alea-iacta-est/entry";
import { caesarsEmpire } from "./caesars-empire/entry";
import { provinciaRomana } from "./provincia-romana/entry";
import { quoVadis } from "./quo-vadis/entry";

/** A game that the server offers is shown only if it is listed here. */
const GAMES: readonly GameEntry[] = [caesarsEmpire, aleaIactaEst, provinciaRomana, quoVadis];

export function gameEntry(id: string): GameEntry | undefined {
  return GAMES.find((game) => game.id === id);
}

export function gameTitle(id: string): string {
  return gameEntry(id)?.texts().title ?? id;
}
