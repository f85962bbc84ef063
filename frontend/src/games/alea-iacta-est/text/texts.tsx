import type { ComponentChildren as Node } from "preact";
import { count } from "../../../i18n/format";
import { translated } from "../../../i18n/language";

export const t = translated({
  en: {
    rolled: (who: Node, faces: string) => [who, ` rolled ${faces}.`],
    chooses: (who: Node) => ({
      choosing_card: [who, " chooses a Senate card."],
      choosing_province: [who, " chooses a province."],
      choosing_patrician: [who, " chooses a patrician."],
    }),
    lastLap: "This lap is the last.",
    started: (who: Node) => [who, " began this round."],
    options: "What you can place",
    yourChoice: "What you can take",
    freeColumns: (free: number, all: number) => `Free columns: ${free} of ${all}.`,
    cardsOnOffer: (n: number) => `${count(n, "card is", "cards are")} on offer.`,
    players: "Players at a glance",
    heads: ["Player", "Points", "Dice in hand", "Chips"],
    holdingsOf: (who: Node) => ["Holdings of ", who],
    houses: (residents: string) => `Houses ${residents}.`,
    empty: "Empty.",
    room: { woman: "Room for a woman.", man: "Room for a man." },
    secretTiles: "Drawn this round, and still secret",
  },
  de: {
    rolled: (who, faces) => [who, ` würfelt ${faces}.`],
    chooses: (who) => ({
      choosing_card: [who, " wählt eine Senatskarte."],
      choosing_province: [who, " wählt eine Provinz."],
      choosing_patrician: [who, " wählt einen Patrizier."],
    }),
    lastLap: "Diese Runde ist die letzte.",
    started: (who) => [who, " hat diesen Durchgang begonnen."],
    options: "Was du platzieren kannst",
    yourChoice: "Was du nehmen kannst",
    freeColumns: (free, all) => `Freie Säulen: ${free} von ${all}.`,
    cardsOnOffer: (n) => `${count(n, "Karte steht", "Karten stehen")} zur Wahl.`,
    players: "Die Spieler im Überblick",
    heads: ["Spieler", "Punkte", "Würfel im Vorrat", "Chips"],
    holdingsOf: (who) => ["Auslage von ", who],
    houses: (residents) => `Beherbergt ${residents}.`,
    empty: "Unbesetzt.",
    room: { woman: "Platz für eine Frau.", man: "Platz für einen Mann." },
    secretTiles: "In diesem Durchgang gezogen und noch geheim",
  },
});
