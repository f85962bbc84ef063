/** What the pieces on the board are called, and what they say of themselves. */

import { count, joined } from "../../../i18n/format";
import { translated } from "../../../i18n/language";
import type { Hall } from "../plan";
import type { Laurel } from "../types.gen";

type Lying = Laurel | null | undefined;

const inEnglish = ({ value, caesar }: Laurel) => `laurel worth ${value}${caesar ? " with Caesar" : ""}`;
const inGerman = ({ value, caesar }: Laurel) => `${value}er-Lorbeer${caesar ? " mit Cäsar" : ""}`;

export const t = translated({
  en: {
    table: "Quo Vadis?",
    mosaic: "Committees",
    token: inEnglish,
    tokens: (values: number[]) => `${values.length === 1 ? "a laurel" : "laurels"} worth ${joined(values)}`,
    path: (from: string, to: string) => `the path from ${from} to ${to}`,
    hall: ({ name, seats, votes, entry, senate }: Hall) =>
      [
        `${name}: ${count(seats, "seat", "seats")}.`,
        entry ? "Senators enter here." : "",
        senate ? "The game ends when all are taken." : "",
        votes > 0 && !senate
          ? `Leaving takes ${count(votes, "vote", "votes")} from others who sit here.`
          : "",
        votes === 0 && !senate ? "Leaving takes no votes." : "",
      ].join(" "),
    yours: (n: number) => `${n} of yours`,
    theirs: (name: string, n: number) => (n > 1 ? `${name} with ${n}` : name),
    free: (n: number) => (n > 0 ? count(n, "free seat", "free seats") : "full"),
    can: {
      enter: "Enter a senator",
      recall: "Take a senator back",
      advance: (to: string) => `Advance to ${to}`,
      name_motion: (to: string) => `Ask for votes to go to ${to}`,
      pickUp: "Pick up Caesar",
      putDown: "Put Caesar here",
    },
    space: (laurel: Lying) =>
      laurel
        ? `a ${inEnglish(laurel)}.${laurel.caesar ? " Whoever wins it may also move Caesar." : ""}`
        : "no laurel.",
    covered: (laurel: Lying) =>
      `Caesar${laurel ? ` covers a ${inEnglish(laurel)}` : ""}. This path needs no votes and gives no laurels.`,
    onPath: (from: string, to: string, what: string) => `From ${from} to ${to}: ${what}`,
  },
  de: {
    table: "Quo Vadis?",
    mosaic: "Gremien",
    token: inGerman,
    tokens: (values) =>
      values.length === 1 ? `einen ${values[0]}er-Lorbeer` : `Lorbeeren zu ${joined(values)}`,
    path: (from, to) => `den Weg von ${from} nach ${to}`,
    hall: ({ name, seats, votes, entry, senate }) =>
      [
        `${name}: ${count(seats, "Feld", "Felder")}.`,
        entry ? "Hier werden Senatoren eingesetzt." : "",
        senate ? "Sind alle besetzt, endet das Spiel." : "",
        votes > 0 && !senate
          ? `Wer weiterziehen will, braucht ${count(votes, "Zustimmung", "Zustimmungen")} von hier.`
          : "",
        votes === 0 && !senate ? "Weiter geht es ohne Zustimmung." : "",
      ].join(" "),
    yours: (n) => `${n} von dir`,
    theirs: (name, n) => (n > 1 ? `${name} mit ${n}` : name),
    free: (n) => (n > 0 ? count(n, "freies Feld", "freie Felder") : "voll"),
    can: {
      enter: "Einen Senator einsetzen",
      recall: "Einen Senator zurücknehmen",
      advance: (to) => `Nach ${to} aufsteigen`,
      name_motion: (to) => `Um Zustimmung für den Weg nach ${to} bitten`,
      pickUp: "Cäsar aufnehmen",
      putDown: "Cäsar hierher versetzen",
    },
    space: (laurel) =>
      laurel
        ? `ein ${inGerman(laurel)}.${laurel.caesar ? " Wer ihn erhält, darf Cäsar versetzen." : ""}`
        : "kein Lorbeer.",
    covered: (laurel) =>
      `Cäsar${laurel ? ` verdeckt einen ${inGerman(laurel)}` : ""}. Dieser Weg braucht keine Zustimmung und bringt keine Lorbeeren.`,
    onPath: (from, to, what) => `Von ${from} nach ${to}: ${what}`,
  },
});
