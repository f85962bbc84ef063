/** The page at a table's address: connects to the table, and shows its lobby or its game. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { isLooking } from "../alerts/looking";
import { gameEntry } from "../games/registry";
import { withLocalNames } from "../i18n/anonymous";
import { problemText } from "../i18n/problems";
import { keepCurrent, socketAt } from "../identity/connect";
import { myId } from "../identity/me";
import { arriveAt, useFreeToBeSeated } from "../invitations/invitations";
import { api } from "../net/api";
import { TableFeed } from "../net/feed/table-feed";
import { noteHash } from "../net/seed-check";
import type { State } from "../net/types.gen";
import { Connection } from "../shell/Connection";
import { ErrorPage, NotLoaded } from "../shell/ErrorPage";
import { usePart } from "../shell/lazy-loading";
import { Page } from "../shell/Page";
import { t as shellTexts } from "../shell/texts/en.ftl";
import { Drafts } from "../storage/drafts";
import { useTableAlerts } from "../table/alerts";
import { useCall } from "../table/call/pinned-link";
import { type Rematch, useRematch } from "../table/end/rematch";
import type { GameEntry } from "../table/game";
import { Interruptions } from "../table/interruptions/Interruptions";
import { OwnChat } from "../table/log/chat";
import { ReadMarker } from "../table/log/read-marker";
import { markAt } from "../table/log/seen";
import { keepMoves } from "../table/moves";
import { closeReplay, isReplaying } from "../table/replay/address";
import { StartedTable } from "../table/StartedTable";
import { t as seatTexts } from "../table/seats/texts/en.ftl";
import { Loading } from "../ui/feedback/Notice";
import { toast } from "../ui/feedback/Toast";
import { Lobby } from "./lobby/Lobby";
import { t } from "./texts/en.ftl";

export function TablePage({ code }: { code: string }) {
  const feed = useMemo(
    () =>
      new TableFeed({
        ...socketAt(`/tables/${code}/ws`),
        isLooking,
        fetchEvents: (before) => api.events(code, before?.toString() ?? null),
        lastSeen: markAt("seen", code),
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
  if (status === "closed")
    return <ErrorPage title={t("noTable")} text={problem ? problemText(problem) : ""} />;
  const table = feed.state.value?.table;
  if (!table && status === "blocked") return <ErrorPage title={t("noTable")} text={shellTexts("blocked")} />;
  const entry = table && gameEntry(table.game);
  if (table && !entry) return <ErrorPage title={t("noTable")} text={t("unknownGame")} />;
  return (
    <>
      {entry ? <Table feed={feed} entry={entry} /> : <LoadingTable />}
      <Connection status={status} stalled={feed.outbox.stalled.value || problem?.code === "unavailable"} />
    </>
  );
}

function LoadingTable() {
  return (
    <Page>
      <Loading />
    </Page>
  );
}

function Table({ feed, entry }: { feed: TableFeed; entry: GameEntry }) {
  const own = useMemo(() => {
    const state = withLocalNames(feed.state as ReadonlySignal<State>);
    const { code } = state.peek().table;
    const drafts = new Drafts(code, myId);
    return {
      state,
      drafts,
      readMarker: new ReadMarker(feed, code),
      chat: new OwnChat(feed, drafts),
      call: signal<string | null>(null),
      rematch: signal<Rematch>("loading"),
      counted: signal<number | null>(null),
      moves: keepMoves(feed, state, drafts),
    };
  }, [feed]);
  const { state } = own;
  const { part: game, failed, retry } = usePart(entry.load);
  const session = useMemo(() => game && { feed, entry, game, ...own }, [own, game]);
  useTableAlerts(state.value, game);
  useCall(state.value, own.call);
  useRematch(state.value, own.rematch);
  useEffect(() => own.readMarker.follow(), [own]);
  useEffect(() => () => own.drafts.close(), [own]);
  useEffect(() => noteHash(state.peek().table), [feed]);

  const { club, status } = state.value.table;
  useEffect(() => void (club && arriveAt(state.peek().table.code)), [feed]);
  useFreeToBeSeated(status === "finished" || status === "abandoned");

  const started = state.value.game !== null;
  useEffect(() => {
    if (started || !isReplaying.value) return;
    toast(t("nothingToReplay"));
    closeReplay(state.peek().table.code);
  }, [isReplaying.value, started]);

  if (!session) return failed ? <NotLoaded onRetry={retry} /> : <LoadingTable />;
  // The key discards what the scene, hints and the replay hold when the server has gone back to an earlier version.
  if (started) return <StartedTable key={feed.wentBack.value} session={session} />;
  if (status === "abandoned")
    return (
      <ErrorPage
        title={t("closed")}
        text={state.value.table.closed ? seatTexts("closedByAdmin") : t("closedHint")}
      />
    );
  return (
    <>
      <Interruptions session={session} />
      <Lobby session={session} />
    </>
  );
}
