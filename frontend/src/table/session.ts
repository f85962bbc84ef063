/** The session holds what this browser has open at one table, and is handed to every part of the frame. */

import type { ReadonlySignal, Signal } from "@preact/signals";
import { myId } from "../identity/me";
import type { KeptCommands } from "../net/feed/kept-commands";
import type { TableFeed } from "../net/feed/table-feed";
import type { State, TableView } from "../net/types.gen";
import type { Drafts } from "../storage/drafts";
import type { Rematch } from "./end/rematch";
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
  /** The link to the table's call, for those who have a seat. */
  call: ReadonlySignal<string | null>;
  rematch: ReadonlySignal<Rematch>;
  /** How many of the final score's categories have been counted up. Null before the end, and once all are. */
  counted: Signal<number | null>;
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

/** The table gives hints to everyone, or its host has given them to this viewer's seat. */
export function hasHints({ table, you }: State): boolean {
  return you.seat !== null && (table.hints || table.hinted.includes(you.seat));
}

/** The viewer has a seat, and so has another person. */
export function playsWithOthers({ table, you }: State): boolean {
  return you.seat !== null && table.seats.some(({ player }, seat) => player && seat !== you.seat);
}

export function isAloneWithBots({ table, you }: State): boolean {
  return you.seat !== null && table.seats.every(({ bot }, seat) => bot || seat === you.seat);
}

export function canAskForRematch({ state: { value: state }, rematch }: Session): boolean {
  return state.you.seat !== null && !state.table.imported && rematch.value === "none";
}
