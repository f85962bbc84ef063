/** The session holds what this browser has open at one table, and is handed to every part of the frame. */

import type { ReadonlySignal } from "@preact/signals";
import { myId } from "../identity/me";
import type { KeptCommands } from "../net/feed/kept-commands";
import type { TableFeed } from "../net/feed/table-feed";
import type { State, TableView } from "../net/types.gen";
import type { Drafts } from "../storage/drafts";
import type { GameEntry, GameModule } from "./game";
import type { OwnChat } from "./log/chat";
import type { ReadMarker } from "./log/read-marker";
import type { Move } from "./moves";

/** It exists once the table's state and the game's script have arrived. */
export type Session = {
  feed: TableFeed;
  state: ReadonlySignal<State>;
  readMarker: ReadMarker;
  drafts: Drafts;
  chat: OwnChat;
  moves: KeptCommands<Move>;
  entry: GameEntry;
  game: GameModule;
};

export function iAmHost(table: TableView): boolean {
  return table.host !== null && table.host === myId.value;
}

/** A bot is playing this viewer's seat. */
export function isLent({ table, you }: State): boolean {
  return Boolean(table.seats[you.seat ?? -1]?.bot);
}

export function isMyTurn(state: State): boolean {
  return state.you.seat !== null && state.turn.includes(state.you.seat) && !isLent(state);
}
