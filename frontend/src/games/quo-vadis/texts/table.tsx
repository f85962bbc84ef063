/** The board, the top line and the players. */

import type { ComponentChildren as Part } from "preact";
import { count } from "../../../i18n/format";
import { translated } from "../../../i18n/language";
import { numeral } from "../art";
import type { Committee, Laurel } from "../types.gen";

type Lying = Laurel | null | undefined;

const tokenInEnglish = ({ value, caesar }: Laurel) =>
  `${numeral(value)}-laurel${caesar ? " with Caesar" : ""}`;
const tokenInGerman = ({ value, caesar }: Laurel) => `${value}er-Lorbeer${caesar ? " mit Cäsar" : ""}`;

export const t = translated({
  en: {
    table: "Quo Vadis?",
    mosaic: "Committees",
    token: tokenInEnglish,
    hall: ({ name, seats, votes, entry }: Committee) =>
      [
        `${name}: ${count(seats, "seat", "seats")}.`,
        entry ? "Senators enter here." : "",
        votes ? `Leaving takes ${count(votes, "vote", "votes")} from others who sit here.` : "",
        votes ? "" : seats === 1 ? "Leaving takes no votes." : "The game ends when all are taken.",
      ].join(" "),
    hallLabel: (name: string, seated: string[], free: number) =>
      `${name}: ${[...seated, `${free} free`].join(", ")}`,
    space: (laurel: Lying) =>
      laurel
        ? `${tokenInEnglish(laurel)}.${laurel.caesar ? " Whoever wins it may also move Caesar." : ""}`
        : "empty.",
    covered: (laurel: Lying) =>
      `Caesar${laurel ? ` covers a ${tokenInEnglish(laurel)}` : ""}. This path needs no votes and gives no laurels.`,
    prompts: {
      choose: "Tap a lit committee, or Caesar.",
      chooseSpace: "Tap the laurel space for Caesar.",
      caesarToo: "You may move Caesar too: tap a laurel space.",
      chooseRecall: "Take back one of your senators.",
      othersRecall: "Senators go back for the next game.",
      haggle: "Agree on a price, or do something else.",
      joinIn: "Votes are for sale. Anyone may join in.",
      wait: "You can make an offer at any time.",
      asked: (who: Part) => <>{who} asks for your vote.</>,
      offer: (who: Part) => <>{who} makes you an offer.</>,
      offers: (n: number) => `${n} offers wait for your answer.`,
      enter: (hall: string) => `A new senator: ${hall}`,
      recall: (hall: string) => `One senator back: ${hall}`,
      advance: (route: string) => route,
      name_motion: (route: string) => route,
      move_caesar: (route: string) => `Caesar onto ${route}`,
    },
    confirm: {
      enter: "Enter",
      recall: "Take back",
      advance: "Advance",
      name_motion: "Ask for votes",
      move_caesar: "Move Caesar",
    },
    leaveCaesar: "Leave Caesar",
    enterHere: "Enter a senator here",
    recallHere: "Take a senator back",
    to: (hall: string) => `Advance to ${hall}`,
    needsVotes: (n: number, voters: Part) => (
      <>
        Needs {count(n, "vote", "votes")}: ask {voters}
      </>
    ),
    askAnyway: (voters: Part) => <>Ask {voters} all the same</>,
    withVotesOf: (voters: Part) => <>With the support of {voters}</>,
    ownVotes: "Your own senators vote for you",
    noVotes: "Needs no votes",
    byCaesar: "Past Caesar: no votes, no laurel",
    motionOpen: "You are asking for the votes now.",
    idle: (laps: number) =>
      `Nobody is moving on. Unless a senator enters or advances, the game is scored in ${count(laps, "lap", "laps")}.`,
    primer: {
      aim: "Climb to the Senate, haggling for votes and laurels. Once it is full, the most laurels win, but only with a senator there.",
      title: "One action a turn",
      senator: "Enter a senator at the bottom.",
      advance: "Advance one. Leaving a committee of three takes one vote, and one of five takes two.",
      caesar: "Move Caesar. His path: no votes, no laurels.",
    },
    yourLaurels: "Your laurels",
    noLaurels: "No laurels yet",
    held: (n: number, aside: number) =>
      `You hold ${n}, face down.${aside ? ` ${aside} set aside for your offers and deals.` : ""}`,
    reserve: (n: number) => `${count(n, "senator", "senators")} still to enter`,
    rewardsLeft: (n: number) => `${count(n, "I-laurel", "I-laurels")} left to reward votes`,
    faceDownLeft: (n: number) => `${count(n, "laurel", "laurels")} left face down`,
    gameOf: (game: number, games: number) => `Game ${game} of ${games}`,
    offer: "Offer",
    makeOffer: "Make an offer",
    inSenate: "Seats in the Senate, in order of arrival",
    promises: { kept: "Promises kept", broken: "Promises broken" },
    banked: (n: number) => `${n} banked`,
    categories: { paths: "Paths", votes: "Votes given", deals: "Deals", forfeited: "Not in the Senate" },
    verdict: {
      filled: "The Senate is full.",
      stalled: "Nobody moved on, so the game was scored as it stood.",
      single: "Of the families in the Senate, the one with the most laurels wins.",
      emptySenate: "The Senate is empty, so laurels alone decide.",
      election: "Each game's laurels counted only for the families in its Senate, and the totals decide.",
      outside: (who: Part) => <>Without a senator there, laurels count for nothing: last place for {who}.</>,
      tie: (first: Part, second: Part) => (
        <>
          {first} and {second} are level. {first} ranks higher, for reaching the Senate first.
        </>
      ),
      seated: (first: Part, second: Part) => (
        <>
          {first} and {second} are level. {first} ranks higher, for having a senator in the last Senate.
        </>
      ),
      shared: (first: Part, second: Part) => (
        <>
          {first} and {second} are level and neither is in the Senate, so they share their place.
        </>
      ),
      places: "Senate seats",
      laurels: "Laurels",
      game: (n: number) => `Game ${n}`,
    },
  },
  de: {
    table: "Quo Vadis?",
    mosaic: "Gremien",
    token: tokenInGerman,
    hall: ({ name, seats, votes, entry }) =>
      [
        `${name}: ${count(seats, "Feld", "Felder")}.`,
        entry ? "Hier werden Senatoren eingesetzt." : "",
        votes ? `Wer weiterziehen will, braucht ${count(votes, "Zustimmung", "Zustimmungen")} von hier.` : "",
        votes ? "" : seats === 1 ? "Weiter geht es ohne Zustimmung." : "Sind alle besetzt, endet das Spiel.",
      ].join(" "),
    hallLabel: (name, seated, free) => `${name}: ${[...seated, `${free} frei`].join(", ")}`,
    space: (laurel) =>
      laurel
        ? `${tokenInGerman(laurel)}.${laurel.caesar ? " Wer ihn erhält, darf Cäsar versetzen." : ""}`
        : "leer.",
    covered: (laurel) =>
      `Cäsar${laurel ? ` verdeckt einen ${tokenInGerman(laurel)}` : ""}. Dieser Weg braucht keine Zustimmung und bringt keine Lorbeeren.`,
    prompts: {
      choose: "Tippe auf ein leuchtendes Gremium oder auf Cäsar.",
      chooseSpace: "Tippe auf den Lorbeerplatz für Cäsar.",
      caesarToo: "Du darfst Cäsar versetzen: Tippe auf einen Lorbeerplatz.",
      chooseRecall: "Nimm einen deiner Senatoren zurück.",
      othersRecall: "Für die nächste Partie gehen Senatoren zurück.",
      haggle: "Einigt euch auf einen Preis, oder tu etwas anderes.",
      joinIn: "Es wird verhandelt. Alle dürfen mitmischen.",
      wait: "Du kannst jederzeit ein Angebot machen.",
      asked: (who) => <>{who} bittet um deine Zustimmung.</>,
      offer: (who) => <>{who} macht dir ein Angebot.</>,
      offers: (n) => `${n} Angebote warten auf deine Antwort.`,
      enter: (hall) => `Ein neuer Senator: ${hall}`,
      recall: (hall) => `Ein Senator zurück: ${hall}`,
      advance: (route) => route,
      name_motion: (route) => route,
      move_caesar: (route) => `Cäsar auf ${route}`,
    },
    confirm: {
      enter: "Einsetzen",
      recall: "Zurücknehmen",
      advance: "Aufsteigen",
      name_motion: "Verhandeln",
      move_caesar: "Versetzen",
    },
    leaveCaesar: "Liegen lassen",
    enterHere: "Hier einen Senator einsetzen",
    recallHere: "Einen Senator zurücknehmen",
    to: (hall) => `Aufsteigen: ${hall}`,
    needsVotes: (n, voters) => (
      <>
        Braucht {count(n, "Zustimmung", "Zustimmungen")}: {voters} fragen
      </>
    ),
    askAnyway: (voters) => <>Trotzdem {voters} fragen</>,
    withVotesOf: (voters) => <>Mit Zustimmung von {voters}</>,
    ownVotes: "Deine eigenen Senatoren stimmen zu",
    noVotes: "Braucht keine Zustimmung",
    byCaesar: "Über Cäsar: keine Zustimmung, kein Lorbeer",
    motionOpen: "Darüber verhandelst du gerade.",
    idle: (laps) =>
      `Niemand kommt voran. Wird kein Senator eingesetzt oder bewegt, wird in ${count(laps, "Runde", "Runden")} gewertet.`,
    primer: {
      aim: "Steig auf und feilsche um Zustimmung. Ist der Senat voll, gewinnt, wer darin sitzt und die meisten Lorbeeren hat.",
      title: "Eine Aktion pro Zug",
      senator: "Unten einen Senator einsetzen.",
      advance: "Einen bewegen. Ein Dreier-Gremium verlangt eine Zustimmung, ein Fünfer-Gremium zwei.",
      caesar: "Cäsar versetzen: freier Weg, keine Lorbeeren.",
    },
    yourLaurels: "Deine Lorbeeren",
    noLaurels: "Noch keine Lorbeeren",
    held: (n, aside) =>
      `Du hast ${n} davon, verdeckt.${aside ? ` ${aside} für deine Angebote und Abmachungen zurückgelegt.` : ""}`,
    reserve: (n) => `Noch ${count(n, "Senator", "Senatoren")} zum Einsetzen`,
    rewardsLeft: (n) => `Noch ${count(n, "1er-Lorbeer", "1er-Lorbeeren")} für Zustimmungen`,
    faceDownLeft: (n) => `Noch ${count(n, "Lorbeer", "Lorbeeren")} im verdeckten Vorrat`,
    gameOf: (game, games) => `Partie ${game} von ${games}`,
    offer: "Angebot",
    makeOffer: "Ein Angebot machen",
    inSenate: "Felder im Senat, in der Reihenfolge des Einzugs",
    promises: { kept: "Gehaltene Versprechen", broken: "Gebrochene Versprechen" },
    banked: (n) => `${n} gewertet`,
    categories: { paths: "Wege", votes: "Zustimmungen", deals: "Geschäfte", forfeited: "Nicht im Senat" },
    verdict: {
      filled: "Der Senat ist voll besetzt.",
      stalled: "Niemand kam mehr voran, also wurde der Stand gewertet.",
      single: "Von den Familien im Senat gewinnt die mit den meisten Lorbeeren.",
      emptySenate: "Der Senat ist leer, also entscheiden allein die Lorbeeren.",
      election:
        "Die Lorbeeren jeder Partie zählten nur für die Familien in ihrem Senat. Die Summe entscheidet.",
      outside: (who) => <>Ohne Senator dort zählen Lorbeeren nichts: letzter Platz für {who}.</>,
      tie: (first, second) => (
        <>
          {first} und {second} liegen gleichauf. {first} war zuerst im Senat und liegt deshalb vorn.
        </>
      ),
      seated: (first, second) => (
        <>
          {first} und {second} liegen gleichauf. {first} sitzt im letzten Senat und liegt deshalb vorn.
        </>
      ),
      shared: (first, second) => (
        <>
          {first} und {second} liegen gleichauf und sind beide nicht im Senat, also teilen sie sich den Platz.
        </>
      ),
      places: "Felder im Senat",
      laurels: "Lorbeeren",
      game: (n) => `Partie ${n}`,
    },
  },
});
