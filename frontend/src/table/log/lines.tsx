/** Turns the log's entries into lines of text with icons. */

import eye from "icon:lucide/eye";
import type { Entry } from "../../net/feed/entries";
import type { SeatView } from "../../net/types.gen";
import type { LogLine, Scene } from "../game";
import { describeTableEvent, isTableEvent } from "./table-events";
import { t } from "./texts/en.ftl";

/** `ofMove` is true if the line describes a move, and so is struck out by a take-back. */
type Line = LogLine & { ofMove: boolean };

/** The sentences for one entry of the log. In the lobby there is no scene, and no event of a game. */
export function linesOf(entry: Entry, seats: SeatView[], scene?: Scene): Line[] {
  return entry.events.flatMap((event) => {
    const line = isTableEvent(event) ? describeTableEvent(event, seats) : scene?.describe(event);
    if (!line) return [];
    const shown = event.type === "chat" && event.spectator ? fromSpectator(line) : line;
    return [{ ...shown, ofMove: !isTableEvent(event) || event.type === "timed_out" }];
  });
}

/**
 * Marks a spectator's message, since they may have a player's name. The mark comes first, where nothing typed can
 * imitate it.
 */
function fromSpectator({ text }: LogLine): LogLine {
  return {
    icon: eye,
    text: (
      <>
        <span class="badge">{t("spectator")}</span> {text}
      </>
    ),
  };
}

export function isChat(entry: Entry): boolean {
  return entry.events[0]?.type === "chat";
}

export function isOwnChat(entry: Entry, player: string | null): boolean {
  return isChat(entry) && entry.events[0]?.player === player;
}
