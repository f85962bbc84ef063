/** The log's sentences. Each is a list of parts, since names and tokens are drawn. */

import type { ComponentChildren as Part } from "preact";
import { count } from "../../../i18n/format";
import { translated } from "../../../i18n/language";

export const t = translated({
  en: {
    opens: (who: Part, game: number): Part => [
      who,
      game > 1 ? ` opens game ${game}.` : " is drawn to start.",
    ],
    enters: (who: Part, hall: Part): Part => [who, " enters a senator in ", hall, "."],
    recalls: (who: Part, hall: Part): Part => [who, " takes back a senator from ", hall, "."],
    advances: (who: Part, hall: Part, free: boolean): Part => [
      who,
      " advances to ",
      hall,
      free ? " past Caesar." : ".",
    ],
    votedFor: (voters: Part): Part => ["In favour: ", voters],
    movesCaesar: (who: Part, route: Part): Part => [who, " moves Caesar onto ", route, "."],
    asks: (who: Part, route: Part): Part => [who, " asks for votes: ", route, "."],
    refuses: (who: Part): Part => [who, " gives no vote."],
    drops: (who: Part): Part => [who, " drops the motion."],
    offers: (who: Part, to: Part, give: Part, take: Part): Part => [
      who,
      " offers ",
      to,
      " ",
      give,
      " for ",
      take,
      ".",
    ],
    counters: (who: Part, _to: Part, give: Part, take: Part): Part => [
      who,
      " counters: ",
      give,
      " for ",
      take,
      ".",
    ],
    accepts: (who: Part, author: Part): Part => [who, " strikes the deal with ", author, "."],
    declines: (who: Part, author: Part): Part => [who, " declines the offer from ", author, "."],
    withdraws: (who: Part): Part => [who, " withdraws an offer."],
    overtaken: (who: Part): Part => ["That rules out an offer from ", who, "."],
    pays: (who: Part, to: Part, n: number): Part => [who, " pays ", to, ` ${count(n, "laurel", "laurels")}.`],
    tokens: (given: Part, change: Part): Part => [
      "Between you two: ",
      given,
      change && [", with ", change, " as change"],
    ],
    promise: {
      open: (who: Part, to: Part, what: Part): Part => [who, " gives ", to, " ", what, "."],
      kept: (who: Part, to: Part, what: Part): Part => [who, " keeps faith with ", to, ": ", what, "."],
      broken: (who: Part, to: Part, what: Part): Part => [who, " breaks faith with ", to, ": ", what, "."],
    },
    shown: "Everyone shows their laurels:",
    idle: (laps: number) => `Nobody is moving on. The game will be scored in ${count(laps, "lap", "laps")}.`,
    senateFull: "The Senate is full.",
    stalled: "Nobody moved on, so the game is scored as it stands.",
    banks: (n: number, counts: boolean) =>
      `${count(n, "laurel", "laurels")}${counts ? "" : ", but no seat in the Senate"}`,
  },
  de: {
    opens: (who, game) => [who, game > 1 ? ` eröffnet Partie ${game}.` : " wird als Startspieler ausgelost."],
    enters: (who, hall) => [who, " setzt einen Senator ein: ", hall, "."],
    recalls: (who, hall) => [who, " nimmt einen Senator zurück: ", hall, "."],
    advances: (who, hall, free) => [who, free ? " steigt über Cäsar auf: " : " steigt auf: ", hall, "."],
    votedFor: (voters) => ["Zugestimmt: ", voters],
    movesCaesar: (who, route) => [who, " versetzt Cäsar auf ", route, "."],
    asks: (who, route) => [who, " bittet um Zustimmung: ", route, "."],
    refuses: (who) => [who, " stimmt nicht zu."],
    drops: (who) => [who, " gibt den Antrag auf."],
    offers: (who, to, give, take) => [who, " bietet ", to, " ", give, " für ", take, "."],
    counters: (who, _to, give, take) => [who, " bietet stattdessen ", give, " für ", take, "."],
    accepts: (who, author) => [who, " wird sich mit ", author, " einig."],
    declines: (who, author) => [who, " lehnt das Angebot von ", author, " ab."],
    withdraws: (who) => [who, " zieht ein Angebot zurück."],
    overtaken: (who) => ["Damit ist ein Angebot von ", who, " hinfällig."],
    pays: (who, to, n) => [who, " zahlt ", to, ` ${count(n, "Lorbeer", "Lorbeeren")}.`],
    tokens: (given, change) => ["Unter euch: ", given, change && [", zurück ", change]],
    promise: {
      open: (who, to, what) => [who, " gibt ", to, " ", what, "."],
      kept: (who, to, what) => [who, " hält gegenüber ", to, " ", what, "."],
      broken: (who, to, what) => [who, " bricht gegenüber ", to, " ", what, "."],
    },
    shown: "Alle decken ihre Lorbeeren auf:",
    idle: (laps) => `Niemand kommt voran. In ${count(laps, "Runde", "Runden")} wird gewertet.`,
    senateFull: "Der Senat ist voll besetzt.",
    stalled: "Niemand kam mehr voran, also wird der Stand gewertet.",
    banks: (n, counts) =>
      `${count(n, "Lorbeer", "Lorbeeren")}${counts ? "" : ", aber kein Senator im Senat"}`,
  },
});
