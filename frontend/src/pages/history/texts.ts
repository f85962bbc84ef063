import { count } from "../../i18n/format";
import { translated } from "../../i18n/language";

export const t = translated({
  en: {
    played: "Played",
    won: "Won",
    share: "Win rate",
    byGame: "By game",
    wonOf: (won: number, played: number) => `${won} of ${count(played, "game", "games")} won`,
    best: "Best score",
    meanScore: "Mean score",
    meanRank: "Mean place",
    friends: "Against friends",
    noFriends: "Finish a game with other people, and you will see here who is ahead.",
    together: (n: number) => count(n, "game", "games"),
    parts: {
      ahead: (n: number) => `You were ahead in ${n}`,
      level: (n: number) => `Level in ${n}`,
      behind: (n: number) => `You were behind in ${n}`,
    },
    finished: "Finished games",
    blank: "The annals are still blank",
    blankHint:
      "Each game that you finish is entered here, with its replay and how you stand against your friends.",
    chooseGame: "Choose a game",
    importRecord: "Import a record",
    checking: "Checking the record…",
    cause: "Technical details",
  },
  de: {
    played: "Gespielt",
    won: "Gewonnen",
    share: "Siegquote",
    byGame: "Nach Spiel",
    wonOf: (won, played) => `${won} von ${count(played, "Partie", "Partien")} gewonnen`,
    best: "Bestwert",
    meanScore: "Ø Punkte",
    meanRank: "Ø Platz",
    friends: "Gegen Freunde",
    noFriends: "Beende eine Partie mit anderen, dann siehst du hier, wer vorn liegt.",
    together: (n) => count(n, "Partie", "Partien"),
    parts: {
      ahead: (n) => `Du lagst ${n}-mal vorn`,
      level: (n) => `${n}-mal gleichauf`,
      behind: (n) => `Du lagst ${n}-mal hinten`,
    },
    finished: "Beendete Partien",
    blank: "Die Annalen sind noch leer",
    blankHint:
      "Hier steht jede Partie, die du beendest, mit ihrem Rückblick und deiner Bilanz gegen die anderen.",
    chooseGame: "Spiel wählen",
    importRecord: "Aufzeichnung importieren",
    checking: "Wird geprüft …",
    cause: "Technische Einzelheiten (auf Englisch)",
  },
});
