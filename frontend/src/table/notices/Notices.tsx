import { restingOn } from "../../ui/keyboard/focus";
import type { Scene } from "../game";
import { hasASay } from "../resignation";
import type { Sitting } from "../session";
import { PushOffer } from "./PushOffer";
import { RematchCard } from "./RematchCard";
import { GoneCard, ReturnCard } from "./seat-cards";
import { t } from "./texts/en.ftl";
import { VoteCard } from "./VoteCard";
import "./notices.css";

/** What the people at the table have to settle. It stands under the top line, on every tab of a phone. */
export function Notices({ sitting, scene }: { sitting: Sitting; scene?: Scene }) {
  const { table, you } = sitting.state.value;
  const othersGone = hasASay(sitting.state.value) ? table.gone.filter((seat) => seat !== you.seat) : [];
  // Whoever is voted on as gone answers by coming back.
  const votes = table.votes.filter(
    ({ question, seat }) => question === "take_back" || seat === null || seat !== you.seat,
  );
  return (
    <section class="table-notices" aria-label={t("notices")} {...restingOn("board")}>
      <ReturnCard sitting={sitting} />
      {votes.map((vote) => (
        <VoteCard key={vote.id} sitting={sitting} scene={scene} vote={vote} />
      ))}
      {othersGone.map((seat) => (
        <GoneCard key={seat} sitting={sitting} seat={seat} />
      ))}
      {table.rematch && <RematchCard sitting={sitting} />}
      <PushOffer sitting={sitting} />
    </section>
  );
}
