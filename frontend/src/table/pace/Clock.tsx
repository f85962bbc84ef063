import timer from "icon:lucide/timer";
import { useEffect, useReducer } from "preact/hooks";
import type { ServerClock } from "../../net/server-clock";
import { Icon } from "../../ui/Icon";
import type { Sitting } from "../sitting";
import { t } from "./texts";
import { shortOfTime, spanText } from "./time";
import "./clock.css";

/** The time that a seat has left for its move, while its clock runs. */
export function Clock({ sitting: { feed, state }, seat }: { sitting: Sitting; seat: number }) {
  const { deadlines, pace } = state.value.table;
  const left = useTimeLeft(feed.clock, deadlines[seat] ?? null);
  if (left === null) return null;
  return (
    <span
      class={`clock ${left < shortOfTime(pace) ? "urgent" : ""}`}
      role="timer"
      aria-live="off"
      aria-label={t().timeLeft}
    >
      <Icon art={timer} size="1em" />
      {spanText(left)}
    </span>
  );
}

/** The time until a moment on the server's clock, within a sentence. */
export function Countdown({ sitting, to }: { sitting: Sitting; to: number }) {
  return (
    <span class="countdown" role="timer" aria-live="off">
      {spanText(useTimeLeft(sitting.feed.clock, to) ?? 0)}
    </span>
  );
}

function useTimeLeft(clock: ServerClock, moment: number | null): number | null {
  const [, redraw] = useReducer<number, void>((draws) => draws + 1, 0);
  const left = moment === null ? null : clock.until(moment);
  useEffect(() => {
    if (!left) return;
    // Seconds are shown rounded, so a whole one is the middle of its showing: none is skipped or doubled.
    const next = setTimeout(redraw, ((left + 500) % 1000) + 500);
    return () => clearTimeout(next);
  });
  return left;
}
