import bot from "icon:lucide/bot";
import { myId } from "../identity/me";
import type { SeatView } from "../net/types.gen";
import { Emblem } from "../ui/Emblem";
import { Icon } from "../ui/Icon";
import { tip } from "../ui/Tip";
import type { Sitting } from "./sitting";
import { t } from "./texts";
import "./occupant.css";

/** Who has a seat: their emblem with a sign of their connection, and their name. */
export function Occupant({ sitting, seat }: { sitting: Sitting; seat: SeatView }) {
  const connected = sitting.feed.presence.value?.players.some(({ id }) => id === seat.player);
  const status = seat.bot ? t().levels[seat.bot] : connected ? t().connected : t().away;
  return (
    <span class="occupant">
      <span class="occupant-token" role="img" aria-label={status} {...tip(status)}>
        <Emblem colour={seat.colour} />
        {!seat.bot && <span class={`occupant-light ${connected ? "on" : ""}`} />}
      </span>
      <bdi class="occupant-name one-line">{seat.name}</bdi>
      {seat.bot && <Icon art={bot} size="1em" class="occupant-note" />}
      {seat.player !== null && seat.player === myId.value && <span class="occupant-note">({t().you})</span>}
    </span>
  );
}
