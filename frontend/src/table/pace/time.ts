/** Formats the time left on a clock, and says when it is running short. */

import { shortTime } from "../../i18n/format";
import type { Pace } from "../../net/types.gen";
import { t } from "./texts/en.ftl";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const LONGEST_LIVE_BANK = 3 * HOUR;

/** "4:07" up to an hour, then "5 h 12 min", then "2 d 3 h". */
export function spanText(span: number): string {
  const seconds = Math.round(span / 1000);
  if (seconds <= 3600) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const minutes = Math.round(span / MINUTE);
  const hours = Math.floor(minutes / 60);
  const [day, hour, minute] = [t("unit-day"), t("unit-hour"), t("unit-minute")];
  return hours < 24
    ? inTwoUnits(hours, hour, minutes % 60, minute)
    : inTwoUnits(Math.floor(hours / 24), day, hours % 24, hour);
}

/** When a rest ends, by the device's clock. It is rounded, or else 7:00 would read 6:59, since `left` is up to a second short. */
export function restEndText(left: number): string {
  return shortTime(Math.round((Date.now() + left) / MINUTE) * MINUTE);
}

function inTwoUnits(whole: number, unit: string, rest: number, smaller: string): string {
  return rest === 0 ? `${whole} ${unit}` : `${whole} ${unit} ${rest} ${smaller}`;
}

/** Whether the players are expected to stay at the table. */
export function isLive(pace: Pace): boolean {
  return pace.type === "live" || (pace.type === "bank" && pace.cap * 1000 <= LONGEST_LIVE_BANK);
}

function inLargestUnit(seconds: number) {
  const span = seconds * 1000;
  if (span % DAY === 0) return { unit: "day", n: span / DAY } as const;
  if (span % HOUR === 0) return { unit: "hour", n: span / HOUR } as const;
  return span % MINUTE === 0
    ? ({ unit: "minute", n: span / MINUTE } as const)
    : ({ unit: "second", n: seconds } as const);
}

/** "90 seconds", "12 hours". */
export function durationText(seconds: number): string {
  const { unit, n } = inLargestUnit(seconds);
  return t(`${unit}s`, { n });
}

/** "90 s", "12 h". */
export function shortDurationText(seconds: number): string {
  const { unit, n } = inLargestUnit(seconds);
  return `${n} ${t(`unit-${unit}`)}`;
}

/** The time left below which a clock is shown as urgent. */
export function shortOfTime(pace: Pace): number {
  if (pace.type === "bank") return isLive(pace) ? MINUTE / 2 : DAY / 8;
  return pace.type === "live" ? Math.min(MINUTE, (pace.minutes * MINUTE) / 3) : DAY / 8;
}
