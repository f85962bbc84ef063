/** The log's line for each event that is the same in every game, such as joining, voting and chat. */

import door from "icon:game-icons/exit-door";
import gladius from "icon:game-icons/gladius";
import crown from "icon:game-icons/laurel-crown";
import laurels from "icon:game-icons/laurels";
import quill from "icon:game-icons/quill-ink";
import entrance from "icon:game-icons/temple-gate";
import bot from "icon:lucide/bot";
import flag from "icon:lucide/flag";
import hourglass from "icon:lucide/hourglass";
import bulb from "icon:lucide/lightbulb";
import link from "icon:lucide/link";
import speech from "icon:lucide/message-circle";
import silence from "icon:lucide/message-circle-off";
import pause from "icon:lucide/pause";
import play from "icon:lucide/play";
import undo from "icon:lucide/undo-2";
import ballot from "icon:lucide/vote";
import type { ComponentChildren } from "preact";
import { isAnonymous, withLocalName } from "../../i18n/anonymous";
import { labelled } from "../../i18n/format";
import { isBlocked } from "../../identity/blocked";
import type { LoggedEvent } from "../../net/feed/entries";
import type { SeatView, TableEvent } from "../../net/types.gen";
import { SeatName } from "../../ui/pieces/Emblem";
import { TypedText } from "../../ui/TypedText";
import type { LogLine } from "../game";
import { Winners } from "../players/Winners";
import { t } from "./texts/en.ftl";

type Logged<Type> = Extract<TableEvent, { type: Type }> & LoggedEvent;
type Describer<Type> = (who: ComponentChildren, event: Logged<Type>, seats: SeatView[]) => LogLine;

const DESCRIBERS: { [Type in TableEvent["type"]]: Describer<Type> } = {
  created: (who) => ({ icon: entrance, text: t("created", { who }) }),
  joined: (who) => ({ icon: entrance, text: t("joined", { who }) }),
  left: (who) => ({ icon: door, text: t("left", { who }) }),
  removed: (who) => ({ icon: door, text: t("removed", { who }) }),
  readmitted: (who) => ({ icon: entrance, text: t("readmitted", { who }) }),
  host_changed: (who) => ({ icon: crown, text: t("hostChanged", { who }) }),
  renamed: (who) => ({ icon: quill, text: t("renamed", { who }) }),
  rematch: (who) => ({ icon: gladius, text: t("rematch", { who }) }),
  muted: (who, { player }) => ({ icon: silence, text: player ? t("muted", { who }) : t("allMuted") }),
  unmuted: (who, { player }) => ({ icon: speech, text: player ? t("unmuted", { who }) : t("allUnmuted") }),
  bot_added: (who) => ({ icon: entrance, text: t("botAdded", { who }) }),
  bot_removed: (who) => ({ icon: door, text: t("left", { who }) }),
  configured: () => ({ icon: quill, text: t("configured") }),
  hints_given: (_, { seat, on }, seats) => ({
    icon: bulb,
    text: t("hintsGiven", { who: nameAt(seats, seat), on }),
  }),
  started: () => ({ icon: gladius, text: t("started") }),
  paused: (who) => ({ icon: pause, text: t("paused", { who }) }),
  resumed: (who) => ({ icon: play, text: t("resumed", { who }) }),
  timed_out: (_, { seat }, seats) => ({ icon: hourglass, text: t("timedOut", { who: nameAt(seats, seat) }) }),
  nudged: (who, { seat }, seats) => ({
    icon: hourglass,
    text: t("nudged", { who, whom: nameAt(seats, seat) }),
  }),
  seat_gone: (who) => ({ icon: hourglass, text: t("seatGone", { who }) }),
  seat_lent: (who) => ({ icon: bot, text: t("seatLent", { who }) }),
  stand_in_seated: (who) => ({ icon: bot, text: t("standInSeated", { who }) }),
  seat_link_issued: (who) => ({ icon: link, text: t("seatLinkIssued", { who }) }),
  seat_taken: (who) => ({ icon: entrance, text: t("seatTaken", { who }) }),
  seat_reclaimed: (who) => ({ icon: entrance, text: t("seatReclaimed", { who }) }),
  resigned: (_, { seat }, seats) => ({ icon: flag, text: t("resigned", { who: nameAt(seats, seat) }) }),
  vote_called: (who, { question, seat }, seats) => ({
    icon: ballot,
    text: t(`voteCalled-${question}`, { who, whom: nameAt(seats, seat) }),
  }),
  vote_failed: (who, { why }) => ({ icon: ballot, text: t(`voteFailed-${why}`, { who }) }),
  // In an imported game there is only the seat.
  took_back: (who, { name, seat }, seats) => ({
    icon: undo,
    text: t("tookBack", { who: name ? who : nameAt(seats, seat) }),
  }),
  abandoned: () => ({ icon: door, text: t("abandoned") }),
  finished: (_, { winners }, seats) => ({ icon: laurels, text: <Winners seats={seats} winners={winners} /> }),
  table_closed: (_, { by }) => ({ icon: door, text: t(`closed-${by}`) }),
  chat_deleted: (_, { by, lines }) => ({ icon: silence, text: t(`chatDeleted-${by}`, { n: lines.length }) }),
  chat: (who, { text, player }) => ({
    icon: speech,
    text: (
      <>{labelled(who, isBlocked(player) ? <em>{t("blockedChat")}</em> : <TypedText text={text ?? ""} />)}</>
    ),
  }),
};

function nameAt(seats: SeatView[], seat: number | null): ComponentChildren {
  const occupant = seats[seat ?? -1];
  return occupant && <SeatName seat={occupant} />;
}

export function isTableEvent(event: LoggedEvent): boolean {
  return Object.hasOwn(DESCRIBERS, event.type);
}

export function gameEventsIn(events: LoggedEvent[]): LoggedEvent[] {
  return events.filter((event) => !isTableEvent(event));
}

export function describeTableEvent(event: LoggedEvent, seats: SeatView[]): LogLine {
  const seat = seats.find(({ player, name }) =>
    event.player ? player === event.player : !player && name === event.name && !isAnonymous(event),
  );
  const who = seat ? <SeatName seat={seat} /> : <bdi class="label">{withLocalName(event).name}</bdi>;
  const describe = DESCRIBERS[event.type as TableEvent["type"]] as Describer<TableEvent["type"]>;
  return describe(who, event as Logged<TableEvent["type"]>, seats);
}
