/**
 * Stores the viewer's unanswered moves, with the position in which each was chosen, so that they can be sent
 * again.
 */

import type { ReadonlySignal } from "@preact/signals";
import { api } from "../net/api";
import { digestOf } from "../net/feed/digest";
import { KeptCommands } from "../net/feed/kept-commands";
import { PATIENCE_MS } from "../net/feed/outbox";
import type { TableFeed } from "../net/feed/table-feed";
import { problemOf } from "../net/refusal";
import type { State } from "../net/types.gen";
import { server } from "../shell/server";
import type { Drafts } from "../storage/drafts";
import { isAnything, isNumber, isText, objectOf, recordOf } from "../storage/shape";

/** Its position is stored as a digest, since the position itself may hold what others have typed. */
export type Move = { action: Record<string, unknown>; seen: number; position: string };

export function keepMoves(feed: TableFeed, state: ReadonlySignal<State>, drafts: Drafts): KeptCommands<Move> {
  return new KeptCommands(feed, drafts, {
    name: "moves",
    shape: objectOf<Move>({ action: recordOf(isAnything), seen: isNumber, position: isText }),
    patienceMs: PATIENCE_MS,
    command: ({ action, seen }) => ({ type: "act", action, seen }),
    stillApplies: async (move) => (await positionOf(move, state.peek())) !== null,
  });
}

export function moveIn(state: State, seen: number, action: unknown): Move {
  return { action: action as Move["action"], seen, position: digestOfPosition(state) };
}

/** The state in which a move was chosen. Null if the table's past no longer has it, or cannot be fetched. */
export async function positionOf({ seen, position }: Move, present: State): Promise<State | null> {
  if (digestOfPosition(present) === position) return present;
  try {
    const { state } = await api.replay(present.table.code, seen, null);
    return digestOfPosition(state) === position ? state : null;
  } catch (error) {
    problemOf(error);
    return null;
  }
}

/** Includes the server's version, because another release may mean something else by the same action. */
function digestOfPosition({ game, you }: State): string {
  return digestOf([server.peek()?.version, game, you.seat, you.private]);
}
