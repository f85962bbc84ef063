/** The top line, the choice of a move, and the players. */

import type { ComponentChildren as Part } from "preact";
import { count } from "../../../i18n/format";
import { translated } from "../../../i18n/language";

export const t = translated({
  en: {
    prompts: {
      choose: "Choose a lit committee, or Caesar.",
      chooseSpace: "Choose the laurel space for Caesar.",
      caesarToo: "You may move Caesar too: choose a laurel space.",
      chooseRecall: "Take back one of your senators.",
      othersRecall: "Senators go back for the next game.",
      haggle: "Agree on a price, or do something else.",
      bound: "Your deal binds you: make the move that you agreed on.",
      othersBound: (who: Part) => <>{who} has the votes, and must make the move.</>,
      agreed: "Agreed:",
      cost: (n: number, most: number) => (most > n ? `You pay ${n} to ${most}.` : `You pay ${n}.`),
      joinIn: "Votes are for sale. Anyone may join in.",
      wait: "You can make an offer at any time.",
      asked: (who: Part) => <>{who} asks for your vote.</>,
      offer: (who: Part) => <>{who} makes you an offer.</>,
      offers: (n: number) => `${n} offers wait for your answer.`,
      enter: (hall: Part) => <>A new senator in {hall}</>,
      recall: (hall: Part) => <>One senator back from {hall}</>,
      advance: (to: Part, prize: Part) => (
        <>
          To {to}
          {prize && [", for a ", prize]}
        </>
      ),
      move_caesar: (route: Part) => <>Caesar onto {route}</>,
    },
    inFull: {
      enter: (hall: Part) => <>a senator in {hall}</>,
      recall: (hall: Part) => <>a senator from {hall}</>,
      advance: (from: Part, to: Part) => (
        <>
          from {from} to {to}.
        </>
      ),
      name_motion: (from: Part, to: Part) => (
        <>
          to go from {from} to {to}.
        </>
      ),
      move_caesar: (route: Part) => <>onto {route}</>,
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
    to: (hall: Part) => <>Advance to {hall}</>,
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
    wins: (laurel: string) => `It wins a ${laurel}.`,
    winsNothing: "It wins no laurel.",
    youPay: (n: number, most: number) =>
      `You pay ${count(n, "laurel", "laurels")}${most > n ? `, or up to ${most} if you get no change` : ""}.`,
    motionOpen: "You are asking for the votes now.",
    idle: (laps: number) =>
      `Nobody is moving on. Unless a senator enters or advances, the game is scored in ${count(laps, "lap", "laps")}.`,
    primer: {
      aim: "Climb to the Senate, haggling for votes and laurels. Once it is full, the most laurels win, but only with a senator there.",
      title: "One action a turn",
      senator: "Enter a senator where there are steps.",
      advance: "Advance one. Leaving a committee takes the votes shown at its corner.",
      caesar: "Move Caesar. His path: no votes, no laurels.",
    },
    yourLaurels: "Your laurels",
    noLaurels: "No laurels yet",
    held: (n: number, aside: number) =>
      `You hold ${n}, face down.${aside ? ` ${aside} set aside for your offers and deals.` : ""}`,
    reserve: (n: number) => `${count(n, "senator", "senators")} still to enter`,
    rewardsLeft: (n: number, value: number) =>
      `${count(n, "laurel", "laurels")} worth ${value} left to reward votes`,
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
      nobody: "Laurels count only with a senator in the Senate. Nobody got there, so nobody has won.",
      emptySenate:
        "The Senate is empty. Under the rules that this game was played by, laurels alone decided.",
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
      seatedEarlier: (first: Part, second: Part) => (
        <>
          {first} and {second} are level. {first} ranks higher, for having had a senator in an earlier Senate.
        </>
      ),
      shared: (first: Part, second: Part) => (
        <>
          {first} and {second} are level and neither is in the Senate, so they share their place.
        </>
      ),
      places: "Senate seats",
      laurels: "Laurels",
      forfeited: "not counted",
      game: (n: number) => `Game ${n}`,
    },
  },
  de: {
    prompts: {
      choose: "Wähle ein leuchtendes Gremium oder Cäsar.",
      chooseSpace: "Wähle den Lorbeerplatz für Cäsar.",
      caesarToo: "Du darfst Cäsar versetzen: Wähle einen Lorbeerplatz.",
      chooseRecall: "Nimm einen deiner Senatoren zurück.",
      othersRecall: "Für die nächste Partie gehen Senatoren zurück.",
      haggle: "Einigt euch auf einen Preis, oder tu etwas anderes.",
      bound: "Deine Abmachung bindet dich: Mach den vereinbarten Zug.",
      othersBound: (who) => <>{who} hat die Zustimmung und muss ziehen.</>,
      agreed: "Abgemacht:",
      cost: (n, most) => (most > n ? `Du zahlst ${n} bis ${most}.` : `Du zahlst ${n}.`),
      joinIn: "Es wird verhandelt. Alle dürfen mitmischen.",
      wait: "Du kannst jederzeit ein Angebot machen.",
      asked: (who) => <>{who} bittet um deine Zustimmung.</>,
      offer: (who) => <>{who} macht dir ein Angebot.</>,
      offers: (n) => `${n} Angebote warten auf deine Antwort.`,
      enter: (hall) => <>Ein neuer Senator bei {hall}</>,
      recall: (hall) => <>Ein Senator zurück von {hall}</>,
      advance: (to, prize) => (
        <>
          Nach {to}
          {prize && [", für einen ", prize]}
        </>
      ),
      move_caesar: (route) => <>Cäsar auf {route}</>,
    },
    inFull: {
      enter: (hall) => <>bei {hall}</>,
      recall: (hall) => <>von {hall}</>,
      advance: (from, to) => (
        <>
          von {from} nach {to}.
        </>
      ),
      name_motion: (from, to) => (
        <>
          über den Weg von {from} nach {to}.
        </>
      ),
      move_caesar: (route) => <>von Cäsar auf {route}</>,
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
    to: (hall) => <>Aufsteigen nach {hall}</>,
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
    wins: (laurel) => `Das bringt einen ${laurel}.`,
    winsNothing: "Das bringt keinen Lorbeer.",
    youPay: (n, most) =>
      `Du zahlst ${count(n, "Lorbeer", "Lorbeeren")}${most > n ? `, ohne Wechselgeld bis zu ${most}` : ""}.`,
    motionOpen: "Darüber verhandelst du gerade.",
    idle: (laps) =>
      `Niemand kommt voran. Wird kein Senator eingesetzt oder bewegt, wird in ${count(laps, "Runde", "Runden")} gewertet.`,
    primer: {
      aim: "Steig auf und feilsche um Zustimmung. Ist der Senat voll, gewinnt, wer darin sitzt und die meisten Lorbeeren hat.",
      title: "Eine Aktion pro Zug",
      senator: "An einer Treppe einen Senator einsetzen.",
      advance: "Einen bewegen. Die nötigen Zustimmungen stehen an der Ecke des Gremiums.",
      caesar: "Cäsar versetzen: freier Weg, keine Lorbeeren.",
    },
    yourLaurels: "Deine Lorbeeren",
    noLaurels: "Noch keine Lorbeeren",
    held: (n, aside) =>
      `Du hast ${n} davon, verdeckt.${aside ? ` ${aside} für deine Angebote und Abmachungen zurückgelegt.` : ""}`,
    reserve: (n) => `Noch ${count(n, "Senator", "Senatoren")} zum Einsetzen`,
    rewardsLeft: (n, value) =>
      `Noch ${count(n, `${value}er-Lorbeer`, `${value}er-Lorbeeren`)} für Zustimmungen`,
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
      nobody:
        "Lorbeeren zählen nur mit einem Senator im Senat. Niemand kam hinein, also hat niemand gewonnen.",
      emptySenate: "Der Senat ist leer. Nach den damaligen Regeln entschieden allein die Lorbeeren.",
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
      seatedEarlier: (first, second) => (
        <>
          {first} und {second} liegen gleichauf. {first} saß in einem früheren Senat und liegt deshalb vorn.
        </>
      ),
      shared: (first, second) => (
        <>
          {first} und {second} liegen gleichauf und sind beide nicht im Senat, also teilen sie sich den Platz.
        </>
      ),
      places: "Felder im Senat",
      laurels: "Lorbeeren",
      forfeited: "nicht gewertet",
      game: (n) => `Partie ${n}`,
    },
  },
});
