import timer from "icon:lucide/timer";
import { Icon } from "../../ui/Icon";
import type { Session } from "../session";
import { t } from "./texts/en.ftl";
import { shortOfTime, spanText } from "./time";
import "./clock.css";

/** Shows the time that a seat has left for its move, while its clock runs. */
export function Clock({ session, seat }: { session: Session; seat: number }) {
  const { deadlines, pace } = session.state.value.table;
  const deadline = deadlines[seat];
  if (deadline == null) return null;
  const left = timeUntil(deadline, session);
  return (
    <span
      class={`clock ${left < shortOfTime(pace) ? "urgent" : ""}`}
      role="timer"
      aria-live="off"
      aria-label={t("timeLeft")}
    >
      <Icon art={timer} size="1em" />
      {spanText(left)}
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
