import { signal } from "@preact/signals";
import { gameEntry } from "../games/registry";
import { admitted } from "../identity/door";
import { identify, myId } from "../identity/me";
import { api } from "../net/api";
import type { GameInfo, ServerInfo } from "../net/types.gen";
import { maintainDrafts } from "../storage/drafts";

/** What the server says about itself, and those of its games that these pages can show. */
export const server = signal<(ServerInfo & { games: GameInfo[] }) | null>(null);

/** All that the pages need before they open a socket. */
export async function meetServer(): Promise<void> {
  const [info, games] = await Promise.all([api.server(), api.games(), identify()]);
  maintainDrafts(myId);
  admitted.value = info.admitted;
  server.value = { ...info, games: games.filter((game) => gameEntry(game.id)) };
}

export function gameInfo(id: string): GameInfo | undefined {
  return server.value?.games.find((game) => game.id === id);
}
