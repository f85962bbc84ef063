import { listOf } from "../../i18n/format";
import type { TableView } from "../../net/types.gen";
import { navigate } from "../../router";
import { iAmHost, type Session } from "../../table/session";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { ConfirmButton, type Question } from "../../ui/controls/ConfirmButton";
import { LIVE } from "../../ui/feedback/live";
import { meaning } from "../../ui/taps/meaning";
import { t } from "./texts/en.ftl";

/** The lobby's status line for those who have a seat, and their buttons to leave or start. */
export function NextStep({ session: { feed, state, entry } }: { session: Session }) {
  const { table } = state.value;
  const { busy, attempt } = useAttempt();

  const missing = table.min_seats - table.seats.length;
  const hostsStep = missing > 0 ? t("needs", { n: missing }) : t("ready");
  const expected = table.expected.map(({ id, name }) => <bdi key={id}>{name}</bdi>);
  const host = table.seats.find(({ player }) => player === table.host);
  const hostIsAway = feed.presence.value?.players.every(({ id }) => id !== table.host);
  const guestsStep = hostIsAway ? t("hostAway", { who: <bdi>{host?.name}</bdi> }) : t("waiting");
  const usualStep = iAmHost(table) ? hostsStep : guestsStep;
  async function leave() {
    await feed.send({ type: "leave" });
    navigate("");
  }
  return (
    <>
      <p {...LIVE}>{expected.length > 0 ? t("startsByItself", { who: listOf(expected) }) : usualStep}</p>
      <ConfirmButton disabled={busy} question={beforeLeaving(table, entry.texts().title)} onConfirm={leave}>
        {t("leave")}
      </ConfirmButton>
      {!iAmHost(table) && !table.votes.some(({ question }) => question === "host") && (
        <Button
          tone={hostIsAway ? "primary" : "quiet"}
          aria-busy={busy}
          onClick={() => attempt(() => feed.send({ type: "propose", question: "host" }))}
        >
          {t("askToHost")}
        </Button>
      )}
      {iAmHost(table) && (
        <Button
          tone="primary"
          disabled={busy || missing > 0}
          {...meaning(table.seats.map(({ player }) => player).filter(Boolean))}
          onClick={() => attempt(() => feed.send({ type: "start" }))}
        >
          {t("start")}
        </Button>
      )}
    </>
  );
}

/** What to confirm before the host leaves, who cannot get the table back. A guest can just take a seat again. */
function beforeLeaving(table: TableView, game: string): Question | null {
  if (!iAmHost(table)) return null;
  const heir = table.seats.find(({ player }) => player !== null && player !== table.host);
  if (!heir)
    return { title: t("closeTitle", { game }), text: <p>{t("closeMeans")}</p>, action: t("closeTable") };
  const who = <bdi>{heir.name}</bdi>;
  return {
    title: t("handOverTitle", { who }),
    text: <p>{t("handOverMeans", { who })}</p>,
    action: t("leave"),
  };
}
