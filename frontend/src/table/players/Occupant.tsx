import bed from "icon:lucide/bed";
import bot from "icon:lucide/bot";
import flag from "icon:lucide/flag";
import bulb from "icon:lucide/lightbulb";
import moon from "icon:lucide/moon";
import palm from "icon:lucide/tree-palm";
import { myId } from "../../identity/me";
import type { SeatView } from "../../net/types.gen";
import { explained } from "../../ui/feedback/Tip";
import { Icon } from "../../ui/Icon";
import { Emblem } from "../../ui/pieces/Emblem";
import { t as hintTexts } from "../hints/texts/en.ftl";
import { restOf } from "../pace/Clock";
import { restEndText } from "../pace/time";
import type { Session } from "../session";
import { t } from "../texts/en.ftl";
import "./occupant.css";

const RESTS = { sleep: bed, holiday: palm };

/** Shows who has a seat: their emblem, their name, and a sign for connected, resting, gone, resigned or replaced by a bot. */
export function Occupant({ session, seat }: { session: Session; seat: SeatView }) {
  const { seats, gone, resigned, hinted } = session.state.value.table;
  const connected = session.feed.presence.value?.players.some(({ id }) => id === seat.player);
  const standIn = seat.player !== null && seat.bot !== null;
  const isGone = seat.player !== null && gone.includes(seats.indexOf(seat));
  const hasResigned = resigned.includes(seats.indexOf(seat));
  const rest = restOf(session, seats.indexOf(seat));
  const absence =
    (hasResigned && t("resigned")) ||
    (standIn && t("standIn")) ||
    (isGone && t("gone")) ||
    (rest && t(`rest-${rest.why}`));
  const until =
    rest && absence === t(`rest-${rest.why}`) && restEndText(rest.until - session.feed.clock.now.peek());
  const sign = hasResigned ? flag : standIn ? bot : isGone || !rest ? moon : RESTS[rest.why];
  const inPerson = seat.player !== null && (connected ? t("connected") : t("away"));
  const status =
    (until && t("restingUntil", { rest: absence, until })) ||
    absence ||
    (seat.bot && t(`level-${seat.bot}`)) ||
    inPerson ||
    t("noPlayer");
  return (
    <span class={`occupant ${isGone ? "gone" : ""}`}>
      <span class="occupant-token" {...explained(status)}>
        <Emblem colour={seat.colour} />
        {absence ? (
          <Icon art={sign} size={15} class="occupant-sign" />
        ) : (
          inPerson && <span class={`occupant-light ${connected ? "on" : ""}`} />
        )}
      </span>
      <bdi class="occupant-name one-line">{seat.name}</bdi>
      {seat.bot && !standIn && <Icon art={bot} size="1em" class="occupant-note" />}
      {seat.player !== null && seat.player === myId.value && <span class="occupant-note">({t("you")})</span>}
      {hinted.includes(seats.indexOf(seat)) && (
        <span class="occupant-hints" {...explained(hintTexts("hasHints"))}>
          <Icon art={bulb} size="1em" />
        </span>
      )}
      {absence && (
        <span class="occupant-note badge" aria-hidden>
          {absence}
        </span>
      )}
    </span>
  );
}
