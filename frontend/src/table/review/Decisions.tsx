import onward from "icon:lucide/chevron-right";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../net/api";
import { problemOf } from "../../net/refusal";
import type { Decision, State } from "../../net/types.gen";
import { Link } from "../../ui/controls/Link";
import { Icon } from "../../ui/Icon";
import { SeatName } from "../../ui/pieces/Emblem";
import { openReplay, replayPath } from "../replay/address";
import type { Session } from "../session";
import { Comparison } from "./Comparison";
import { RetryLink } from "./RetryLink";
import { t } from "./texts/en.ftl";

/** Lists each player's costliest decisions: the viewer's first, then other people's, then the bots'. */
export function Decisions({ session, decisions }: { session: Session; decisions: Decision[] }) {
  const { table, you } = session.state.value;
  const distance = (seat: number) => (seat === you.seat ? 0 : table.seats[seat]?.player ? 1 : 2);
  const seats = [...table.seats.keys()].sort((a, b) => distance(a) - distance(b));
  return seats.map((seat) => {
    const own = decisions.filter((decision) => decision.seat === seat);
    return (
      <article key={seat} class="review-player" data-colour={table.seats[seat]?.colour}>
        <h3>
          <SeatName seat={table.seats[seat]} />
        </h3>
        {own.length === 0 ? (
          <p class="hint">{t("nothing")}</p>
        ) : (
          <ol>
            {own.map((decision, index) => (
              <Card key={decision.version} session={session} decision={decision} rank={index + 1} />
            ))}
          </ol>
        )}
      </article>
    );
  });
}

/**
 * Caches each decision's position, so that the cards have their text and height at once on returning from the
 * replay.
 */
const positions = new WeakMap<Decision, State>();

function Card({ session, decision, rank }: { session: Session; decision: Decision; rank: number }) {
  const { table } = session.state.value;
  const { version, seat } = decision;
  const then = useSignal(positions.get(decision) ?? null);
  useEffect(() => {
    if (positions.has(decision)) return;
    // Without the position the card has no words for the moves, but still leads to the replay, which has.
    let isWanted = true;
    api
      .tableAt(table.code, version, seat)
      .then(({ state }) => positions.set(decision, state), problemOf)
      .then(() => {
        if (isWanted) then.value = positions.get(decision) ?? null;
      });
    return () => (isWanted = false);
  }, [decision]);
  return (
    <li>
      <Link
        to={replayPath(table.code, version, seat)}
        class="review-decision"
        go={() => openReplay(table.code, { at: version, perspective: seat })}
      >
        <span class="review-rank">{rank}</span>
        <Comparison game={session.game} decision={decision} then={then.value && { ...then.value, table }} />
        <Icon art={onward} />
      </Link>
      <RetryLink code={table.code} version={version} />
    </li>
  );
}
