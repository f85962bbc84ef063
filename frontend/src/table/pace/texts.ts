import { count } from "../../i18n/format";
import { translated } from "../../i18n/language";
import type { Pace } from "../../net/types.gen";

export const t = translated({
  en: {
    pace: "Pace",
    kinds: { none: "No clock", live: "Live", daily: "By the day" },
    forAMove: "Time for a move",
    minutes: (n: number) => count(n, "minute", "minutes"),
    days: (n: number) => count(n, "day", "days"),
    unhurried: "Everyone takes the time they need.",
    timed: (time: string) => `After ${time} a bot finishes that turn. Nobody forfeits.`,
    timeLeft: "Time left",
    units: { day: "d", hour: "h", minute: "min" },
  },
  de: {
    pace: "Tempo",
    kinds: { none: "Ohne Uhr", live: "Live", daily: "Tageweise" },
    forAMove: "Zeit pro Zug",
    minutes: (n) => count(n, "Minute", "Minuten"),
    days: (n) => count(n, "Tag", "Tage"),
    unhurried: "Alle nehmen sich die Zeit, die sie brauchen.",
    timed: (time) => `${time} pro Zug, dann spielt ein Bot diesen Zug zu Ende. Niemand scheidet aus.`,
    timeLeft: "Verbleibende Zeit",
    units: { day: "T.", hour: "Std.", minute: "Min." },
  },
});

export function meaningOf(pace: Pace): string {
  if (pace.type === "none") return t().unhurried;
  return t().timed(pace.type === "live" ? t().minutes(pace.minutes) : t().days(pace.days));
}
