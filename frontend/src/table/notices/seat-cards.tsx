/** The notices about a player who is gone: one for that player, and one for the others. */

import hourglass from "icon:lucide/hourglass";
import link from "icon:lucide/link";
import person from "icon:lucide/user-round";
import { useSignal } from "@preact/signals";
import { myId } from "../../identity/me";
import type { LoggedEvent } from "../../net/feed/entries";
import type { SeatTaken } from "../../net/types.gen";
import { Button } from "../../ui/controls/Button";
import { useAnnounced } from "../../ui/feedback/announced";
import { SeatName } from "../../ui/pieces/Emblem";
import { t as uiTexts } from "../../ui/texts/en.ftl";
import { AbsentSeatButtons, seatLinkToken } from "../seats/AbsentSeatButtons";
import { t as seatTexts } from "../seats/texts/en.ftl";
import { sendCommand } from "../send-command";
import type { Session } from "../session";
import { Card } from "./Card";
import { useClosed } from "./closed";
import { t } from "./texts/en.ftl";

/** Lets a player reclaim their seat, after they were marked as gone or another person took it. */
export function ReturnCard({ session }: { session: Session }) {
  const { table, you } = session.state.value;
  const claim = table.claimants.find(({ id }) => id === myId.value);
  const reclaim = (label: string) => (
    <Button tone="primary" onClick={() => sendCommand(session, { type: "reclaim_seat" })}>
      {label}
    </Button>
  );
  if (claim) {
    const title = t("displaced", { who: <SeatName seat={table.seats[claim.seat]} /> });
    return (
      <Card icon={person} title={title} detail={t("displacedHint")} asking>
        {reclaim(seatTexts("reclaim"))}
      </Card>
    );
  }
  // Once a bot stands in, the top line offers the seat back.
  if (you.seat === null || !table.gone.includes(you.seat) || table.seats[you.seat]?.bot) return null;
  return (
    <Card icon={hourglass} title={t("missed")} detail={t("missedHint")} asking>
      {reclaim(t("back"))}
    </Card>
  );
}

/** Tells a substitute that the seat has gone back to its owner, until they close it. */
export function SeatLostCard({ session }: { session: Session }) {
  const { table, you } = session.state.value;
  const events = you.seat === null ? session.feed.log.entries.value.flatMap(({ events }) => events) : [];
  const changes = events.filter(
    ({ type }) => type === "seat_taken" || type === "seat_reclaimed",
  ) as (LoggedEvent & SeatTaken)[];
  const taken = changes.findLast(({ player }) => player !== null && player === myId.value);
  const lost = taken && changes.find(({ seat, version }) => seat === taken.seat && version > taken.version);
  const [isClosed, close] = useClosed(`seat-lost.${table.code}`, lost?.version);
  const isShown = lost && !isClosed && !table.claimants.some(({ id }) => id === myId.value);
  useAnnounced(
    isShown ? `${t("seatReturned", { who: lost.name ?? "" })} ${t("seatReturnedHint")}` : null,
    lost?.version,
  );
  if (!isShown) return null;
  return (
    <Card
      icon={person}
      title={t("seatReturned", { who: <bdi>{lost.name}</bdi> })}
      detail={t("seatReturnedHint")}
      asking
    >
      <Button onClick={close}>{uiTexts("close")}</Button>
    </Card>
  );
}

/** Shown to the others while an absent player holds up the game, or while there is a seat link to pass on. */
export function GoneCard({ session, seat }: { session: Session; seat: number }) {
  const state = session.state.value;
  const occupant = state.table.seats[seat];
  const token = seatLinkToken(seat, state);
  const news = token ?? "gone";
  const hidden = useSignal<string | null>(null);
  const beingHandled = occupant?.bot || state.table.votes.some((vote) => vote.seat === seat);
  if (hidden.value === news || (beingHandled && !token)) return null;
  const who = <SeatName seat={occupant} />;
  return (
    <Card
      icon={token ? link : hourglass}
      title={token ? t("linkReady", { who }) : seatTexts("seemsGone", { who })}
      detail={token ? t("linkHint") : t("goneHint")}
      asking={!token}
      onHide={() => (hidden.value = news)}
    >
      <AbsentSeatButtons session={session} seat={seat} />
    </Card>
  );
}
