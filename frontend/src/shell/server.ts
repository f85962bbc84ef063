import { signal } from "@preact/signals";
import { gameEntry } from "../games/registry";
import { identify, myId } from "../identity/me";
import { admitted } from "../identity/passphrase";
import { api } from "../net/api";
import { serverNotice } from "../net/news";
import type { GameInfo, ServerInfo } from "../net/types.gen";
import { maintainDrafts } from "../storage/drafts";

/** The server's info, and those of its games that these pages can show. Null until loaded. */
export const server = signal<(ServerInfo & { games: GameInfo[] }) | null>(null);

/** Fetches what the pages need before they open a socket: the server's info, its games, and who is signed in. */
export async function loadServerInfo(): Promise<void> {
  const [info, games] = await Promise.all([api.server(), api.games(), identify()]);
  maintainDrafts(myId);
  admitted.value = info.admitted;
  serverNotice.value = info.notice;
  server.value = { ...info, games: games.filter((game) => gameEntry(game.id)) };
}

export function gameInfo(id: string): GameInfo | undefined {
  return server.value?.games.find((game) => game.id === id);
}
