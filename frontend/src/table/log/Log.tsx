import down from "icon:lucide/arrow-down";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { memo } from "preact/compat";
import { useCallback, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Entry } from "../../net/event-log";
import type { SeatView } from "../../net/types.gen";
import { useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { Scene } from "../game";
import { openReplay } from "../replay/address";
import type { Sitting } from "../sitting";
import { isUndone, undoingsIn } from "../take-back/undone";
import { t as tableTexts } from "../texts";
import { ChatForm } from "./ChatForm";
import { isChat, linesOf } from "./lines";
import { t } from "./texts";
import "./log.css";

const NEAR_THE_END_PX = 40;

export function Log({ sitting, scene }: { sitting: Sitting; scene?: Scene }) {
  const { log } = sitting.feed;
  const entries = log.entries.value;
  const missed = sitting.bookmark.missed.value;
  const wasMissed = ({ version }: Entry) =>
    missed !== null && version > missed.after && version <= missed.through;
  const firstMissed = entries.find(wasMissed);
  const undoings = undoingsIn(entries);
  const following = useFollowing(entries);
  const { busy, attempt } = useAttempt();
  const { code, seats, started_at } = sitting.state.value.table;
  const replayFrom = useCallback((at: number) => openReplay(code, { at }), [code]);
  return (
    <div class="log">
      <LogLines following={following}>
        {log.hasOlder.value && (
          <Button
            tone="quiet"
            class="log-older"
            disabled={busy}
            onClick={() => attempt(() => log.loadOlder())}
          >
            {t().older}
          </Button>
        )}
        {entries.map((entry) => (
          <LogEntry
            key={entry.version}
            entry={entry}
            seats={seats}
            scene={scene}
            mark={wasMissed(entry) ? "missed" : undefined}
            undone={isUndone(entry, undoings)}
            opensMissed={entry === firstMissed}
            onOpen={started_at !== null && entry.version >= started_at ? replayFrom : undefined}
          />
        ))}
      </LogLines>
      <ChatForm sitting={sitting} onSent={following.toEnd} />
    </div>
  );
}

type LinesProps = { following: ReturnType<typeof useFollowing>; children: ComponentChildren };

export function LogLines({ following: { scroller, following, onScroll, toEnd }, children }: LinesProps) {
  return (
    <>
      <h2 class="visually-hidden">{tableTexts().log}</h2>
      <div
        ref={scroller}
        class="log-lines"
        id="log"
        role="log"
        aria-live="off"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        tabIndex={0}
        aria-label={tableTexts().log}
        onScroll={onScroll}
      >
        {children}
      </div>
      {!following && <Button class="log-latest" icon={down} label={t().toLatest} onClick={toEnd} />}
    </>
  );
}

type EntryProps = {
  entry: Entry;
  seats: SeatView[];
  scene?: Scene;
  mark?: "missed" | "present";
  opensMissed?: boolean;
  undone: boolean;
  /** Shows the entry's move in the replay. */
  onOpen?(version: number): void;
};

export const LogEntry = memo(({ entry, seats, scene, mark, opensMissed, undone, onOpen }: EntryProps) => {
  const opens = onOpen && !isChat(entry);
  // A drag that selects text ends in a click too.
  const open = () => getSelection()?.type !== "Range" && onOpen?.(entry.version);
  return (
    <>
      {opensMissed && <p class="log-divider">{t().missed}</p>}
      {/* biome-ignore lint/a11y: a tab stop on each line would bury the chat, and the replay's keys reach every move */}
      <div
        class={`log-entry ${isChat(entry) ? "chat" : ""} ${opens ? "opens" : ""} ${mark ?? ""}`}
        title={opens ? tableTexts().replayFromHere : undefined}
        onClick={opens ? open : undefined}
      >
        {linesOf(entry, seats, scene).map(({ icon, text, ofMove }, index) => (
          <p key={index} class="log-line">
            <Icon art={icon} />
            <span>{undone && ofMove ? <del title={t().undone}>{text}</del> : text}</span>
          </p>
        ))}
      </div>
    </>
  );
});

/** Keeps the newest line in view, unless the reader has scrolled back; then it keeps their place. */
export function useFollowing(entries: readonly Entry[]) {
  const scroller = useRef<HTMLDivElement>(null);
  const following = useSignal(true);
  const before = useRef({ oldest: 0, height: 0, top: 0 });

  function toEnd() {
    following.value = true;
    scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  }

  function onScroll() {
    if (!scroller.current) return;
    const { scrollTop, scrollHeight, clientHeight } = scroller.current;
    // Growing content or a shrinking box also leaves the end; only scrolling up means to.
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX) following.value = true;
    else if (scrollTop < before.current.top) following.value = false;
    before.current.top = scrollTop;
  }

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    // Scrolling is reported a frame late, and a redraw within that frame must not undo it.
    if (box.scrollTop < before.current.top) onScroll();
    const oldest = entries[0]?.version ?? 0;
    if (following.peek()) toEnd();
    else if (oldest < before.current.oldest) box.scrollTop += box.scrollHeight - before.current.height;
    before.current = { oldest, height: box.scrollHeight, top: box.scrollTop };
  });

  useEffect(() => {
    const observer = new ResizeObserver(() => following.peek() && toEnd());
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  return { scroller, following: following.value, onScroll, toEnd };
}
