import ruins from "icon:game-icons/ancient-ruins";
import scroll from "icon:game-icons/scroll-unfurled";
import replay from "icon:lucide/rotate-ccw-clock";
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { gameTitle } from "../../games/registry";
import { labelled, percent } from "../../i18n/format";
import { problemText } from "../../i18n/problems";
import { myId } from "../../identity/me";
import { api } from "../../net/api";
import { problemOf } from "../../net/refusal";
import { PagedTables } from "../../net/table-list";
import type { PlayerResults, Problem, TableSummary } from "../../net/types.gen";
import { Page } from "../../shell/Page";
import { replayPath } from "../../table/replay/address";
import { t as tableTexts } from "../../table/texts/en.ftl";
import { Button } from "../../ui/controls/Button";
import { Link } from "../../ui/controls/Link";
import { Empty, Loading } from "../../ui/feedback/Notice";
import { useTitle } from "../../ui/feedback/title";
import { Icon } from "../../ui/Icon";
import { Section } from "../../ui/Section";
import { t as uiTexts } from "../../ui/texts/en.ftl";
import { known, Rows } from "../home/TableLists";
import { t as pageTexts } from "../texts/en.ftl";
import { ByGame } from "./ByGame";
import { Friends } from "./Friends";
import { ImportRecord } from "./ImportRecord";
import { t } from "./texts/en.ftl";
import "./history.css";

const ROWS_AT_FIRST = 10;

/** The page at /history: the player's results and finished games. */
export function HistoryPage() {
  useTitle(pageTexts("history"));
  return (
    <Page>
      <div class="history stack">
        <header class="history-head row">
          <h1 tabIndex={-1}>{pageTexts("history")}</h1>
          <ImportRecord />
        </header>
        {myId.value ? <PlayerHistory key={myId.value} /> : <EmptyHistory />}
      </div>
    </Page>
  );
}

function PlayerHistory() {
  const results = useSignal<PlayerResults | null>(null);
  const failure = useSignal<Problem | null>(null);
  const finished = useMemo(() => new PagedTables((cursor) => api.tables("finished", cursor)), []);

  function load() {
    failure.value = null;
    void finished.refresh();
    api.history().then(
      (answer) => (results.value = answer),
      (error) => (failure.value = problemOf(error)),
    );
  }
  useEffect(load, []);

  const problem = failure.value ?? (finished.list.value ? null : finished.problem.value);
  if (problem) {
    return (
      <div class="panel">
        <Empty icon={ruins}>
          {problemText(problem)}
          <Button onClick={load}>{uiTexts("retry")}</Button>
        </Empty>
      </div>
    );
  }
  if (!results.value || !finished.list.value) return <Loading />;
  const { games, friends } = results.value;
  if (finished.list.value.tables.length === 0) return <EmptyHistory />;
  return (
    <>
      {games.length > 0 && <Totals results={results.value} />}
      {games.length > 0 && <ByGame games={games} />}
      <div class="history-columns">
        <Friends friends={friends} />
        <Section title={t("finished")}>
          <Rows tables={known(finished)} source={finished} atLeast={ROWS_AT_FIRST} beside={replayLink} />
        </Section>
      </div>
    </>
  );
}

function Totals({ results: { games } }: { results: PlayerResults }) {
  const played = games.reduce((sum, game) => sum + game.played, 0);
  const won = games.reduce((sum, game) => sum + game.won, 0);
  const figures = { [t("played")]: played, [t("won")]: won, [t("share")]: percent(won / played) };
  return (
    <dl class="history-totals panel">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function replayLink({ code, game }: TableSummary) {
  const label = labelled(tableTexts("replay"), gameTitle(game));
  return (
    <Link to={replayPath(code)} class="button quiet history-replay" label={label}>
      <Icon art={replay} />
    </Link>
  );
}

function EmptyHistory() {
  return (
    <div class="history-blank panel">
      <Empty icon={scroll}>
        <h2>{t("blank")}</h2>
        <p>{t("blankHint")}</p>
        <Link to="" class="button primary">
          {t("chooseGame")}
        </Link>
      </Empty>
    </div>
  );
}
