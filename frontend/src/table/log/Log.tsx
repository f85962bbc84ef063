import { useSignal } from "@preact/signals";
import { useCallback, useMemo } from "preact/hooks";
import { myId } from "../../identity/me";
import type { Entry, LoggedEvent } from "../../net/feed/entries";
import { useAttempt } from "../../ui/controls/attempt";
import { CallLink } from "../call/Call";
import type { Scene } from "../game";
import { openReplay } from "../replay/address";
import { iAmHost, type Session } from "../session";
import { useAutoScroll } from "./auto-scroll";
import { ChatActions } from "./ChatActions";
import { ChatForm, isSilenced } from "./ChatForm";
import { Entries } from "./Entries";
import { isChat, isOwnChat } from "./lines";
import { TalkBar } from "./TalkBar";
import { UnsentLines } from "./UnsentLines";

/** The live table's log of moves and chat, with the chat field under it. */
export function Log({ session, scene }: { session: Session; scene?: Scene }) {
  const { log } = session.feed;
  const chatOnly = useSignal(false);
  const isCounting = session.counted.value !== null;
  const all = log.entries.value;
  // The last move's lines name the winner, so they wait until the scores have been counted up.
  const isShown = (entry: Entry) =>
    chatOnly.value ? isChat(entry) : !isCounting || entry.events.every(({ type }) => type !== "finished");
  const entries = useMemo(() => all.filter(isShown), [all, chatOnly.value, isCounting]);
  const missed = session.readMarker.missed.value;
  const wasMissed = ({ version }: Entry) =>
    missed !== null && version > missed.after && version <= missed.through;
  const autoScroll = useAutoScroll(entries);
  const { busy, attempt } = useAttempt();
  const { code, seats, started_at } = session.state.value.table;
  const replayFrom = useCallback((at: number) => openReplay(code, { at }), [code]);
  const chosen = useSignal<LoggedEvent | null>(null);
  const showActions = useCallback((line: LoggedEvent) => (chosen.value = line), []);
  const hasActions = (entry: Entry) =>
    myId.value !== null &&
    isChat(entry) &&
    (iAmHost(session.state.value.table) || !isOwnChat(entry, myId.value));
  return (
    <div class="log">
      <CallLink session={session} />
      <Entries
        entries={entries}
        seats={seats}
        scene={scene}
        autoScroll={autoScroll}
        markOf={(entry) => (wasMissed(entry) ? "missed" : undefined)}
        older={log.hasOlder.value ? { busy, show: () => attempt(() => log.loadOlder()) } : null}
        startedAt={started_at}
        onOpen={replayFrom}
        hasActions={hasActions}
        onActions={showActions}
      />
      {chosen.value && (
        <ChatActions session={session} line={chosen.value} onClose={() => (chosen.value = null)} />
      )}
      <UnsentLines chat={session.chat} />
      <TalkBar session={session} chatOnly={chatOnly} isSilenced={isSilenced(session.state.value)} />
      <ChatForm session={session} onSent={autoScroll.toEnd} />
    </div>
  );
}
