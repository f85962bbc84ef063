import type { Entry } from "../../net/event-log";
import type { SeatView } from "../../net/types.gen";
import type { LogLine, Scene } from "../game";
import { describeTableEvent, isTableEvent } from "./table-events";

/** The sentences for one entry of the log. In the lobby there is no scene, and no event of a game. */
export function linesOf(entry: Entry, seats: SeatView[], scene?: Scene): LogLine[] {
  return entry.events
    .map((event) => (isTableEvent(event) ? describeTableEvent(event, seats) : scene?.describe(event)))
    .filter((line) => line != null);
}

export function isChat(entry: Entry): boolean {
  return entry.events[0]?.type === "chat";
}
