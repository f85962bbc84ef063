import { count } from "../../i18n/format";
import { translated } from "../../i18n/language";

export const t = translated({
  en: {
    rules: (most: number) =>
      `Everyone hides up to ${most} fingers. Then a die is rolled, and whoever matched it scores a point.`,
    hide: (n: number) => `Hide ${count(n, "finger", "fingers")}`,
    tooMany: (most: number) => `A hand shows ${most} fingers at most.`,
    choose: "Choose your fingers",
    roundsLeft: (n: number) => `${count(n, "round", "rounds")} to go`,
    ready: "Has chosen",
    hid: (n: number) => `You hide ${count(n, "finger", "fingers")}.`,
    rolled: (die: number) => `The die shows ${die}.`,
    matches: "Matches",
    inPoints: "in points",
    verdict: "The most matches win.",
  },
  de: {
    rules: (most) =>
      `Alle verbergen bis zu ${most} Finger. Dann wird gewürfelt, und wer die Zahl trifft, erhält einen Punkt.`,
    hide: (n) => `${n} Finger verbergen`,
    tooMany: (most) => `Eine Hand zeigt höchstens ${most} Finger.`,
    choose: "Wähle deine Finger",
    roundsLeft: (n) => `Noch ${count(n, "Runde", "Runden")}`,
    ready: "Hat gewählt",
    hid: (n) => `Du verbirgst ${n} Finger.`,
    rolled: (die) => `Der Würfel zeigt ${die}.`,
    matches: "Treffer",
    inPoints: "bei den Punkten",
    verdict: "Die meisten Treffer gewinnen.",
  },
});
