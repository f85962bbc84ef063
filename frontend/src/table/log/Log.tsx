import down from "icon:lucide/arrow-down";
import { useSignal } from "@preact/signals";
import { memo } from "preact/compat";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Entry } from "../../net/event-log";
import type { SeatView } from "../../net/types.gen";
import { useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { Scene } from "../game";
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
  const { scroller, following, onScroll, toEnd } = useFollowing(entries);
  const { busy, attempt } = useAttempt();
  return (
    <div class="log">
      <div
        ref={scroller}
        class="log-lines"
        role="log"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        tabIndex={0}
        aria-label={tableTexts().log}
        onScroll={onScroll}
      >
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
            seats={sitting.state.value.table.seats}
            scene={scene}
            missed={wasMissed(entry)}
            undone={isUndone(entry, undoings)}
            opensMissed={entry === firstMissed}
          />
        ))}
      </div>
      {!following && <Button class="log-latest" icon={down} label={t().toLatest} onClick={toEnd} />}
      <ChatForm sitting={sitting} onSent={toEnd} />
    </div>
  );
}

type EntryProps = {
  entry: Entry;
  seats: SeatView[];
  scene?: Scene;
  missed: boolean;
  opensMissed: boolean;
  undone: boolean;
};

const LogEntry = memo(({ entry, seats, scene, missed, opensMissed, undone }: EntryProps) => (
  <>
    {opensMissed && <p class="log-divider">{t().missed}</p>}
    <div class={`log-entry ${isChat(entry) ? "chat" : ""} ${missed ? "missed" : ""}`}>
      {linesOf(entry, seats, scene).map(({ icon, text, ofMove }, index) => (
        <p key={index} class="log-line">
          <Icon art={icon} />
          <span>{undone && ofMove ? <del title={t().undone}>{text}</del> : text}</span>
        </p>
      ))}
    </div>
  </>
));

/** Keeps the newest line in view, unless the reader has scrolled back; then it keeps their place. */
function useFollowing(entries: readonly Entry[]) {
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
