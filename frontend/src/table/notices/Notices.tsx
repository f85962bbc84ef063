import type { ComponentChildren } from "preact";
import { SecureOffer } from "../../identity/credentials/SecureOffer";
import { Banners } from "../../shell/Banners";
import { restingOn } from "../../ui/keyboard/focus";
import { ClaimCard } from "../claims/ClaimCard";
import { ThatsMeCard } from "../claims/ThatsMe";
import type { Scene } from "../game";
import { isActivePlayer } from "../resignation";
import { isMyTurn, playsWithOthers, type Session } from "../session";
import { PushOffer } from "./PushOffer";
import { RematchCard } from "./RematchCard";
import { GoneCard, ReturnCard, SeatLostCard } from "./seat-cards";
import { t } from "./texts/en.ftl";
import { VoteCard } from "./VoteCard";

const VERSIONS_TO_SETTLE_IN = 20;

/** A lower screen needs its height for the board, and gets the offer on the home page. */
const ROOM_FOR_AN_OFFER = 700;

/** The viewer is some way into a game with other people, and is waiting for them. */
function hasSettledIn({ state: { value: state }, feed }: Session): boolean {
  const { table } = state;
  const played = feed.version.peek() - (table.started_at ?? 0);
  return (
    playsWithOthers(state) &&
    table.status === "playing" &&
    !isMyTurn(state) &&
    played >= VERSIONS_TO_SETTLE_IN
  );
}

type Props = { session: Session; scene?: Scene; children?: ComponentChildren };

/** Shows cards for votes, absent players and a rematch. They stand under the top line, on every tab of a phone. */
export function Notices({ session, scene, children }: Props) {
  const { table, you } = session.state.value;
  const othersGone = isActivePlayer(session.state.value)
    ? table.gone.filter((seat) => seat !== you.seat)
    : [];
  // Whoever is voted on as gone answers by coming back.
  const votes = table.votes.filter(
    ({ question, seat }) =>
      question === "take_back" || question === "seat_claim" || seat === null || seat !== you.seat,
  );
  return (
    <section class="table-notices" aria-label={t("notices")} {...restingOn("board")}>
      <ReturnCard session={session} />
      <SeatLostCard session={session} />
      {votes.map((vote) =>
        vote.claim ? (
          <ClaimCard key={vote.id} session={session} vote={vote} claim={vote.claim} />
        ) : (
          <VoteCard key={vote.id} session={session} scene={scene} vote={vote} />
        ),
      )}
      {othersGone.map((seat) => (
        <GoneCard key={seat} session={session} seat={seat} />
      ))}
      <RematchCard session={session} />
      {children}
      <Banners />
      <ThatsMeCard session={session} />
      <PushOffer session={session} />
      <SecureOffer once isGoodMoment={hasSettledIn(session) && innerHeight >= ROOM_FOR_AN_OFFER} />
    </section>
  );
}
