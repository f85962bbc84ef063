import { listOf } from "../../i18n/format";
import { myId, underFreeName } from "../../identity/me";
import { contributionTo } from "../../net/witness";
import { navigate } from "../../router";
import { iAmHost, type Sitting } from "../../table/sitting";
import { useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { t } from "./texts";

/** What this viewer can do to get the game going. */
export function NextStep({ sitting: { feed, state } }: { sitting: Sitting }) {
  const { table, you } = state.value;
  const { busy, attempt } = useAttempt();

  if (you.seat === null) {
    const removed = table.removed.some(({ id }) => id === myId.value);
    const obstacle = (removed && t().wasRemoved) || (table.seats.length >= table.max_seats && t().full);
    const join = () => underFreeName(() => feed.send({ type: "join", entropy: contributionTo(table.code) }));
    return (
      <div class="next-step">
        <p role="status">{obstacle || t().invited}</p>
        {!obstacle && (
          <Button tone="primary" aria-busy={busy} onClick={() => attempt(join)}>
            {t().join}
          </Button>
        )}
      </div>
    );
  }

  const missing = table.min_seats - table.seats.length;
  const hostsStep = missing > 0 ? t().needs(missing) : t().ready;
  const expected = table.expected.map(({ id, name }) => <bdi key={id}>{name}</bdi>);
  const usualStep = iAmHost(table) ? hostsStep : t().waiting;
  async function leave() {
    await feed.send({ type: "leave" });
    navigate("");
  }
  return (
    <div class="next-step">
      <p role="status">{expected.length > 0 ? t().startsByItself(listOf(expected)) : usualStep}</p>
      <Button disabled={busy} onClick={() => attempt(leave)}>
        {t().leave}
      </Button>
      {iAmHost(table) && (
        <Button
          tone="primary"
          disabled={busy || missing > 0}
          onClick={() => attempt(() => feed.send({ type: "start" }))}
        >
          {t().start}
        </Button>
      )}
    </div>
  );
}
