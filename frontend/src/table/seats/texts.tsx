import type { ComponentChildren as Who } from "preact";
import { translated } from "../../i18n/language";

export const t = translated({
  en: {
    thisGame: "This game",
    pause: "Pause",
    resume: "Resume",
    anyoneResumes: "Any player can resume it.",
    lendTo: "The bot that plays for you",
    lend: "Let a bot play for me",
    botPlays: "A bot is playing for you.",
    reclaim: "Take my seat back",
    abandon: "Abandon…",
    abandonTitle: (game: string) => `Abandon this game of ${game}?`,
    abandonMeans:
      "It ends for good and without a result, once everyone has agreed or nobody has declined in time. To leave it by yourself, resign.",
    resign: "Resign…",
    resignTitle: (game: string) => `Resign this game of ${game}?`,
    resignMeans: "You rank last, and a bot finishes the game in your seat. You cannot take the seat back.",
    resignEnds: (who: Who) => <>The game ends now, and {who} wins. This cannot be undone.</>,
    resignNow: "Resign",
    youResigned: "You have resigned. A bot finishes your seat.",
    proposeAbandon: "Propose to abandon",
    noResult: "It has no result, and counts in no statistics.",
    grace: (who: Who, left: Who) => (
      <>
        If {who} does not move within {left}, you can vote on a bot or a substitute for that seat.
      </>
    ),
    ownGrace: (left: Who) => (
      <>If you do not move within {left}, the others can vote on a bot or a substitute for your seat.</>
    ),
    seemsGone: (who: Who) => <>{who} seems to be gone.</>,
    proposeBot: "Propose a bot",
    proposeLink: "Propose a link",
    showLink: "Show the link",
    link: "Seat link",
    linkGives: (who: Who) => (
      <>
        It works once. Whoever opens it gets the seat of {who} and sees its hand, so send it to one person
        only.
      </>
    ),
    takeOver: "Take over a seat",
    offered: (who: Who) => <>This link gives you the seat of {who}.</>,
    offeredAny: "This link gives you the seat of a player who is gone.",
    offerTerms: "You play on from here, and can have no other seat in this game. Its owner can take it back.",
    take: "Take the seat",
    noSeat: "No seat by this link",
    toTable: "To the table",
  },
  de: {
    thisGame: "Diese Partie",
    pause: "Anhalten",
    resume: "Fortsetzen",
    anyoneResumes: "Jeder Spieler kann es fortsetzen.",
    lendTo: "Der Bot, der für dich spielt",
    lend: "Einen Bot für mich spielen lassen",
    botPlays: "Ein Bot spielt für dich.",
    reclaim: "Selbst weiterspielen",
    abandon: "Spielabbruch …",
    abandonTitle: (game) => `Diese Partie ${game} abbrechen?`,
    abandonMeans:
      "Sie endet endgültig und ohne Ergebnis, sobald alle zustimmen oder niemand rechtzeitig ablehnt. Um allein auszusteigen, gib auf.",
    resign: "Aufgeben …",
    resignTitle: (game) => `Diese Partie ${game} aufgeben?`,
    resignMeans:
      "Du belegst den letzten Rang, und ein Bot spielt für dich zu Ende. Du kannst nicht zurückkehren.",
    resignEnds: (who) => (
      <>Die Partie endet sofort, und {who} gewinnt. Das lässt sich nicht rückgängig machen.</>
    ),
    resignNow: "Aufgeben",
    youResigned: "Du hast aufgegeben. Ein Bot spielt für dich zu Ende.",
    proposeAbandon: "Abbruch vorschlagen",
    noResult: "Es hat kein Ergebnis und zählt in keiner Statistik.",
    grace: (who, left) => (
      <>
        Zieht {who} nicht innerhalb von {left}, könnt ihr über einen Bot oder Ersatz abstimmen.
      </>
    ),
    ownGrace: (left) => (
      <>Ziehst du nicht innerhalb von {left}, können die anderen über einen Bot oder Ersatz abstimmen.</>
    ),
    seemsGone: (who) => <>{who} scheint fort zu sein.</>,
    proposeBot: "Bot vorschlagen",
    proposeLink: "Link vorschlagen",
    showLink: "Link zeigen",
    link: "Link zum Platz",
    linkGives: (who) => (
      <>
        Er gilt einmal. Wer ihn öffnet, erhält den Platz von {who} und sieht dessen Hand. Schick ihn nur einer
        Person.
      </>
    ),
    takeOver: "Einen Platz übernehmen",
    offered: (who) => <>Mit diesem Link erhältst du den Platz von {who}.</>,
    offeredAny: "Mit diesem Link erhältst du den Platz von jemandem, der fort ist.",
    offerTerms:
      "Du spielst ab hier weiter und bekommst in dieser Partie keinen anderen Platz. Wem er gehört, kann ihn zurückfordern.",
    take: "Platz übernehmen",
    noSeat: "Kein Platz mit diesem Link",
    toTable: "Zum Tisch",
  },
});
