import type { Pace } from "../../net/types.gen";
import { t } from "./texts/en.ftl";
import { durationText } from "./time";

/** Says what a pace means for the players. */
export function meaningOf(pace: Pace): string {
  if (pace.type === "none") return t("unhurried");
  if (pace.type === "bank")
    return t("banked", {
      start: durationText(pace.seconds),
      increment: durationText(pace.increment),
      cap: durationText(pace.cap),
    });
  const time = pace.type === "live" ? t("minutes", { n: pace.minutes }) : t("days", { n: pace.days });
  return t("timed", { time });
}
