import timer from "icon:lucide/timer";
import type { Rest } from "../../net/types.gen";
import { Icon } from "../../ui/Icon";
import type { Session } from "../session";
import { t } from "./texts/en.ftl";
import { shortOfTime, spanText } from "./time";
import "./clock.css";

/** The rest that a seat's player is taking now, if any. */
export function restOf({ state, feed }: Session, seat: number): Rest | null {
  const rest = state.value.table.rests[seat];
  // The clock is followed only during a rest, since that redraws the reader every second.
  return rest && rest.until > feed.clock.now.peek() && rest.until > feed.clock.now.value ? rest : null;
}

/** Shows the time that a seat has left for its move while its clock runs, and otherwise what is in its time bank. */
export function Clock({ session, seat }: { session: Session; seat: number }) {
  const { deadlines, banks, pace, seats } = session.state.value.table;
  const [deadline, rest] = [deadlines[seat], restOf(session, seat)];
  const isRunning = deadline != null && !rest;
  const standing = deadline != null && rest ? deadline - rest.until : !seats[seat]?.bot && banks?.[seat];
  const left = isRunning ? timeUntil(deadline, session) : standing;
  if (typeof left !== "number") return null;
  return (
    <span
      class={`clock ${isRunning ? (left < shortOfTime(pace) ? "urgent" : "") : "stopped"}`}
      role="timer"
      aria-live="off"
    >
      <Icon art={timer} label={t("timeLeft")} size="1em" />
      {spanText(Math.max(0, left))}
    </span>
  );
}

/** The time until a moment on the server's clock, within a sentence. */
export function Countdown({ session, to }: { session: Session; to: number }) {
  return (
    <span class="countdown" role="timer" aria-live="off">
      {spanText(timeUntil(to, session))}
    </span>
  );
}

function timeUntil(moment: number, { feed }: Session): number {
  return Math.max(0, moment - feed.clock.now.value);
}
