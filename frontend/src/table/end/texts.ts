import { translated } from "../../i18n/language";

export const t = translated({
  en: {
    result: "Final score",
    finalBoard: "Final board",
    rematch: "Rematch",
    joinRematch: "Join the rematch",
    watchRematch: "Watch the rematch",
    total: "Total",
    place: "Place",
    tieBroken: "Equal scores were settled by a tie-break. See below.",
    course: "The course of the game",
    verdict: "The score explained",
    start: "Start",
    end: "End",
    chart: "Each player's score from the start of the game to its end",
  },
  de: {
    result: "Endstand",
    finalBoard: "Spielplan ansehen",
    rematch: "Revanche",
    joinRematch: "Zur Revanche",
    watchRematch: "Revanche ansehen",
    total: "Gesamt",
    place: "Platz",
    tieBroken: "Wie der Gleichstand entschieden wurde, steht unten.",
    course: "Der Spielverlauf",
    verdict: "Die Wertung im Einzelnen",
    start: "Beginn",
    end: "Ende",
    chart: "Die Punkte aller Spieler vom Beginn bis zum Ende der Partie",
  },
});
