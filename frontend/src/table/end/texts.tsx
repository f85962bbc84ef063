import type { ComponentChildren as Who } from "preact";
import { translated } from "../../i18n/language";

export const t = translated({
  en: {
    result: "Final score",
    finalBoard: "Final board",
    review: "Review the game",
    rematch: "Rematch",
    joinRematch: "Join the rematch",
    watchRematch: "Watch the rematch",
    resigned: (who: Who, _many: number) => <>{who} resigned.</>,
    notScored: "The game was not scored.",
    rankLast: "Whoever resigns ranks last, whatever the bot scores.",
    total: "Total",
    place: "Place",
    tieBroken: "Equal scores were settled by a tie-break. See below.",
    course: "The course of the game",
    verdict: "The score explained",
    start: "Start",
    end: "End",
    partWay: (share: string) => `After ${share}`,
    figures: "The chart as a table",
    chart: "Each player's score from the start of the game to its end",
  },
  de: {
    result: "Endstand",
    finalBoard: "Spielplan",
    review: "Partie analysieren",
    rematch: "Revanche",
    joinRematch: "Zur Revanche",
    watchRematch: "Revanche ansehen",
    resigned: (who, many) => (
      <>
        {who} {many > 1 ? "haben" : "hat"} aufgegeben.
      </>
    ),
    notScored: "Punkte wurden nicht gezählt.",
    rankLast: "Wer aufgibt, liegt hinten, egal wie viele Punkte der Bot holt.",
    total: "Gesamt",
    place: "Platz",
    tieBroken: "Wie der Gleichstand entschieden wurde, steht unten.",
    course: "Der Spielverlauf",
    verdict: "Die Wertung im Einzelnen",
    start: "Beginn",
    end: "Ende",
    partWay: (share) => `Nach ${share}`,
    figures: "Das Diagramm als Tabelle",
    chart: "Die Punkte aller Spieler vom Beginn bis zum Ende der Partie",
  },
});
