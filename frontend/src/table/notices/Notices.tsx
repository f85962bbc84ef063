import { restingOn } from "../../ui/keyboard/focus";
import type { Scene } from "../game";
import { isActivePlayer } from "../resignation";
import type { Session } from "../session";
import { PushOffer } from "./PushOffer";
import { RematchCard } from "./RematchCard";
import { GoneCard, ReturnCard } from "./seat-cards";
import { t } from "./texts/en.ftl";
import { VoteCard } from "./VoteCard";
import "./notices.css";

/** Shows cards for votes, absent players and a rematch. They stand under the top line, on every tab of a phone. */
export function Notices({ session, scene }: { session: Session; scene?: Scene }) {
  const { table, you } = session.state.value;
  const othersGone = isActivePlayer(session.state.value)
    ? table.gone.filter((seat) => seat !== you.seat)
    : [];
  // Whoever is voted on as gone answers by coming back.
  const votes = table.votes.filter(
    ({ question, seat }) => question === "take_back" || seat === null || seat !== you.seat,
  );
  return (
    <section class="table-notices" aria-label={t("notices")} {...restingOn("board")}>
      <ReturnCard session={session} />
      {votes.map((vote) => (
        <VoteCard key={vote.id} session={session} scene={scene} vote={vote} />
      ))}
      {othersGone.map((seat) => (
        <GoneCard key={seat} session={session} seat={seat} />
      ))}
      {table.rematch && <RematchCard session={session} />}
      <PushOffer session={session} />
    </section>
  );
}
