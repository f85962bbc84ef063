import down from "icon:lucide/arrow-down";
import { memo } from "preact/compat";
import { dateAndTime, shortTime } from "../../i18n/format";
import type { Entry, LoggedEvent } from "../../net/feed/entries";
import type { SeatView } from "../../net/types.gen";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/Icon";
import type { Scene } from "../game";
import { isUndone, undoingsIn } from "../take-back/undone";
import { t as tableTexts } from "../texts/en.ftl";
import type { AutoScroll } from "./auto-scroll";
import { ChatActionsButton } from "./ChatActions";
import { isChat, linesOf } from "./lines";
import { t } from "./texts/en.ftl";
import "./log.css";

type Mark = "missed" | "present";

type Props = {
  entries: readonly Entry[];
  seats: SeatView[];
  scene?: Scene;
  autoScroll: AutoScroll;
  markOf(entry: Entry): Mark | undefined;
  /** Null if there are no older entries to show. */
  older: { busy?: boolean; show(): void } | null;
  /** The first version that a replay can show, if any. */
  startedAt: number | null;
  /** Shows a version in the replay. While it stays the same function, old entries are not redrawn. */
  onOpen(version: number): void;
  /** Whether a line of chat has a button, and what that does. */
  hasActions?(entry: Entry): boolean;
  onActions?(line: LoggedEvent): void;
};

/** The log's scrolling list, at the live table and in a replay. */
export function Entries(props: Props) {
  const { entries, seats, scene, autoScroll, markOf, older, startedAt, onOpen, hasActions, onActions } =
    props;
  const lastWithActions = hasActions && entries.findLast(hasActions);
  const undoings = undoingsIn(entries);
  const firstMissed = entries.find((entry) => markOf(entry) === "missed");
  return (
    <>
      {scene && <h2 class="visually-hidden">{tableTexts("log")}</h2>}
      <div
        ref={autoScroll.scroller}
        id="log"
        class="log-lines"
        role="log"
        aria-live="off"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        tabIndex={0}
        aria-label={tableTexts("log")}
        onScroll={autoScroll.onScroll}
      >
        <div>
          {older && (
            <Button tone="quiet" class="log-older" disabled={older.busy} onClick={older.show}>
              {t("older")}
            </Button>
          )}
          {entries.map((entry) => (
            <LogEntry
              key={entry.version}
              entry={entry}
              seats={seats}
              scene={scene}
              mark={markOf(entry)}
              undone={isUndone(entry, undoings)}
              opensMissed={entry === firstMissed}
              onOpen={startedAt !== null && entry.version >= startedAt ? onOpen : undefined}
              onActions={hasActions?.(entry) ? onActions : undefined}
              isLatest={entry === lastWithActions}
            />
          ))}
        </div>
      </div>
      {!autoScroll.atEnd && (
        <Button class="log-latest" icon={down} label={t("toLatest")} onClick={autoScroll.toEnd} />
      )}
    </>
  );
}

type EntryProps = {
  entry: Entry;
  seats: SeatView[];
  scene?: Scene;
  mark?: Mark;
  opensMissed?: boolean;
  undone: boolean;
  onOpen?(version: number): void;
  onActions?(line: LoggedEvent): void;
  isLatest: boolean;
};

const LogEntry = memo(
  ({ entry, seats, scene, mark, opensMissed, undone, onOpen, onActions, isLatest }: EntryProps) => {
    const [line] = entry.events;
    const opens = onOpen && !isChat(entry);
    // A drag that selects text ends in a click too.
    const open = () => getSelection()?.type !== "Range" && onOpen?.(entry.version);
    return (
      <>
        {opensMissed && <p class="log-divider">{t("missed")}</p>}
        {/* biome-ignore lint/a11y: a tab stop on each line would bury the chat, and the replay's keys reach every move */}
        <div
          class={`log-entry ${isChat(entry) ? "chat" : ""} ${opens ? "opens" : ""} ${mark ?? ""}`}
          title={opens ? tableTexts("replayFromHere") : undefined}
          onClick={opens ? open : undefined}
        >
          {linesOf(entry, seats, scene).map(({ icon, text, ofMove }, index) => (
            <p key={index} class="log-line">
              <Icon art={icon} />
              <span>{undone && ofMove ? <del title={t("undone")}>{text}</del> : text}</span>
              {line?.at && <time title={dateAndTime(line.at)}>{shortTime(line.at)}</time>}
            </p>
          ))}
          {onActions && line && (
            <ChatActionsButton line={line} isLatest={isLatest} onClick={() => onActions(line)} />
          )}
        </div>
      </>
    );
  },
);
