/** The table in words. */

import type { ComponentChildren as Part } from "preact";
import { count } from "../../../i18n/format";
import { translated } from "../../../i18n/language";

export const t = translated({
  en: {
    talks: "This turn",
    motion: (who: Part, from: Part, to: Part, prize: string): Part => [
      who,
      " asks for votes to go from ",
      from,
      " to ",
      to,
      ` (${prize}).`,
    ],
    terms: (who: Part, to: Part, give: Part, take: Part): Part => [
      who,
      " gives ",
      to,
      " ",
      give,
      " for ",
      take,
      ".",
    ],
    you: "Your family",
    holding: (tokens: string, sum: number) => `You hold ${tokens}: ${sum} in all.`,
    aside: (tokens: string) => `You have set aside ${tokens} for your offers and deals.`,
    paths: "Where you can advance",
    fromTo: (from: Part, to: Part): Part => ["From ", from, " to ", to, ". "],
    race: "The race for the Senate",
    senate: (taken: number, seats: number, who: Part): Part => [
      `Senate seats taken: ${taken} of ${seats}`,
      taken > 0 && [", by ", who],
      taken > 1 ? ", in this order." : ".",
    ],
    seatedIn: (n: number, hall: Part): Part => [`${count(n, "senator", "senators")} in `, hall],
    columns: ["Committee", "Seats", "Votes to leave", "Leads to"],
    entry: "entry",
    byCaesar: "Caesar: no votes, no laurel",
    noLaurel: "no laurel",
    supplies: "Caesar and the supplies",
  },
  de: {
    talks: "Dieser Zug",
    motion: (who, from, to, prize) => [
      who,
      " bittet um Zustimmung für den Weg von ",
      from,
      " nach ",
      to,
      ` (${prize}).`,
    ],
    terms: (who, to, give, take) => [who, " gibt ", to, " ", give, " für ", take, "."],
    you: "Deine Familie",
    holding: (tokens, sum) => `Du hast ${tokens}: zusammen ${sum}.`,
    aside: (tokens) => `Für deine Angebote und Abmachungen hast du ${tokens} zurückgelegt.`,
    paths: "Wohin du aufsteigen kannst",
    fromTo: (from, to) => ["Von ", from, " nach ", to, ". "],
    race: "Das Rennen um den Senat",
    senate: (taken, seats, who) => [
      `Besetzte Felder im Senat: ${taken} von ${seats}`,
      taken > 0 && [", durch ", who],
      taken > 1 ? ", in dieser Reihenfolge." : ".",
    ],
    seatedIn: (n, hall) => [`${count(n, "Senator", "Senatoren")} bei `, hall],
    columns: ["Gremium", "Felder", "Nötige Zustimmungen", "Führt nach"],
    entry: "Einstieg",
    byCaesar: "Cäsar: keine Zustimmung, kein Lorbeer",
    noLaurel: "kein Lorbeer",
    supplies: "Cäsar und die Vorräte",
  },
});
