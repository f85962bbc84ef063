import { useCallback } from "preact/hooks";
import type { Entry } from "../../net/feed/entries";
import { useAttempt } from "../../ui/controls/attempt";
import type { Scene } from "../game";
import { openReplay } from "../replay/address";
import type { Session } from "../session";
import { useAutoScroll } from "./auto-scroll";
import { ChatForm } from "./ChatForm";
import { Entries } from "./Entries";
import { UnsentLines } from "./UnsentLines";

/** The live table's log of moves and chat, with the chat field under it. */
export function Log({ session, scene }: { session: Session; scene?: Scene }) {
  const { log } = session.feed;
  const entries = log.entries.value;
  const missed = session.readMarker.missed.value;
  const wasMissed = ({ version }: Entry) =>
    missed !== null && version > missed.after && version <= missed.through;
  const autoScroll = useAutoScroll(entries);
  const { busy, attempt } = useAttempt();
  const { code, seats, started_at } = session.state.value.table;
  const replayFrom = useCallback((at: number) => openReplay(code, { at }), [code]);
  return (
    <div class="log">
      <Entries
        entries={entries}
        seats={seats}
        scene={scene}
        autoScroll={autoScroll}
        markOf={(entry) => (wasMissed(entry) ? "missed" : undefined)}
        older={log.hasOlder.value ? { busy, show: () => attempt(() => log.loadOlder()) } : null}
        startedAt={started_at}
        onOpen={replayFrom}
      />
      <UnsentLines chat={session.chat} />
      <ChatForm session={session} onSent={autoScroll.toEnd} />
    </div>
  );
}
