import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { isLooking } from "../alerts/looking";
import { gameEntry } from "../games/registry";
import { withLocalNames } from "../i18n/anonymous";
import { problemText } from "../i18n/problems";
import { keepCurrent, socketAt } from "../identity/connect";
import { myId } from "../identity/me";
import { api } from "../net/api";
import { TableFeed } from "../net/table-feed";
import type { State } from "../net/types.gen";
import { noteHash } from "../net/witness";
import { Connection } from "../shell/Connection";
import { lazyPage } from "../shell/Lazy";
import { Crash, Mishap } from "../shell/Mishap";
import { Page } from "../shell/Page";
import { t as shellTexts } from "../shell/texts";
import { useTableAlerts } from "../table/alerts";
import { Frame } from "../table/Frame";
import type { GameEntry } from "../table/game";
import { Bookmark } from "../table/log/bookmark";
import { closeReplay, isReplaying } from "../table/replay/address";
import type { Sitting } from "../table/sitting";
import { Drafts } from "../ui/drafts";
import { Loading } from "../ui/Notice";
import { toast } from "../ui/Toast";
import { Lobby } from "./lobby/Lobby";
import { t } from "./texts";

const Replay = lazyPage(async () => (await import("../table/replay/Replay")).Replay);

export function TablePage({ code }: { code: string }) {
  const feed = useMemo(
    () =>
      new TableFeed({
        ...socketAt(`/tables/${code}/ws`),
        isLooking,
        fetchEvents: (cursor) => api.events(code, cursor),
      }),
    [code],
  );
  useEffect(() => {
    const stop = keepCurrent(feed.socket);
    return () => {
      stop();
      feed.close();
    };
  }, [feed]);

  const status = feed.socket.status.value;
  const problem = feed.problem.value;
  if (status === "closed") return <Mishap title={t().noTable} text={problem ? problemText(problem) : ""} />;
  const table = feed.state.value?.table;
  if (!table && status === "blocked") return <Mishap title={t().noTable} text={shellTexts().blocked} />;
  const entry = table && gameEntry(table.game);
  if (table && !entry) return <Mishap title={t().noTable} text={t().unknownGame} />;
  return (
    <>
      {entry ? <Table feed={feed} entry={entry} /> : <Arriving />}
      <Connection status={status} stalled={feed.outbox.stalled.value || problem?.code === "unavailable"} />
    </>
  );
}

function Arriving() {
  return (
    <Page>
      <Loading />
    </Page>
  );
}

function Table({ feed, entry }: { feed: TableFeed; entry: GameEntry }) {
  const state = useMemo(() => withLocalNames(feed.state as ReadonlySignal<State>), [feed]);
  const bookmark = useMemo(() => new Bookmark(feed, state.peek().table.code), [feed]);
  const drafts = useMemo(() => new Drafts(state.peek().table.code, myId), [feed]);
  const sitting = useSignal<Sitting | "failed" | null>(null);
  useTableAlerts(state.value, sitting.value === "failed" ? undefined : sitting.value?.game);
  useEffect(() => bookmark.follow(), [bookmark]);
  useEffect(() => () => drafts.close(), [drafts]);
  useEffect(() => noteHash(state.peek().table), [feed]);
  useEffect(() => {
    entry.load().then(
      (game) => (sitting.value = { feed, state, bookmark, drafts, entry, game }),
      () => (sitting.value = "failed"),
    );
  }, [feed, entry]);

  const started = state.value.game !== null;
  useEffect(() => {
    if (started || !isReplaying.value) return;
    toast(t().nothingToReplay);
    closeReplay(state.peek().table.code);
  }, [isReplaying.value]);

  if (sitting.value === null) return <Arriving />;
  if (sitting.value === "failed") return <Crash />;
  if (started)
    return isReplaying.value ? <Replay sitting={sitting.value} /> : <Frame sitting={sitting.value} />;
  if (state.value.table.status === "abandoned") return <Mishap title={t().closed} text={t().closedHint} />;
  return <Lobby sitting={sitting.value} />;
}
