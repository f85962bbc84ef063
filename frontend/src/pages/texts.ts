import { translated } from "../i18n/language";

export const t = translated({
  en: {
    history: "Your history",
    historyHint: "Results, rivalries and replays",
    nothingToReplay: "No game has started at this table, so there is nothing to replay.",
    noTable: "This table cannot be opened",
    unknownGame: "These pages cannot show the game that is played here.",
    closed: "This table is closed",
    closedHint: "Everyone left before the game began.",
  },
  de: {
    history: "Deine Chronik",
    historyHint: "Ergebnisse, Rivalen und Rückblicke",
    nothingToReplay: "An diesem Tisch hat noch keine Partie begonnen, also gibt es keinen Rückblick.",
    noTable: "Dieser Tisch lässt sich nicht öffnen",
    unknownGame: "Diese Seiten können das Spiel an diesem Tisch nicht anzeigen.",
    closed: "Dieser Tisch ist geschlossen",
    closedHint: "Alle sind gegangen, bevor das Spiel begann.",
  },
});
