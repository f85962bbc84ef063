/** Formats the time left on a clock, and says when it is running short. */

import type { Pace } from "../../net/types.gen";
import { t } from "./texts/en.ftl";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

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

function inTwoUnits(whole: number, unit: string, rest: number, smaller: string): string {
  return rest === 0 ? `${whole} ${unit}` : `${whole} ${unit} ${rest} ${smaller}`;
}

/** The time left below which a clock is shown as urgent. */
export function shortOfTime(pace: Pace): number {
  return pace.type === "live" ? Math.min(MINUTE, (pace.minutes * MINUTE) / 3) : DAY / 8;
}
