/** A Senate card's sentence is built from its figures, so that a corrected card explains itself. */

import { count } from "../../../i18n/format";
import { language, translated } from "../../../i18n/language";
import type { Border, Components, Tally } from "../types.gen";
import { latinName } from "./regions";

type Nouns = Record<Tally, [one: string, many: string]>;

const t = translated({
  en: {
    names: {
      conqueror: "Conqueror",
      cartographer: "Cartographer",
      patron: "Patron",
      favourite: "Fortuna's favourite",
      matchmaker: "Matchmaker",
      matrons: "Matrons",
      fathers: "Fathers",
      orator: "Orator",
      thrift: "Thrift",
      garrison: "Garrison",
      outposts: "Outposts",
      hospitality: "Hospitality",
      triumph: "Triumph",
    } as Record<string, string>,
    nouns: (minor: number[]): Nouns => ({
      provinces: ["province tile", "province tiles"],
      minor_provinces: [
        `province of value ${minor.join(" or ")}`,
        `provinces of value ${minor.join(" or ")}`,
      ],
      colours: ["colour among your province tiles", "colours among your province tiles"],
      patricians: ["patrician, housed or not", "patricians, housed or not"],
      fortuna_tiles: ["Fortuna tile", "Fortuna tiles"],
      cards: ["Senate card, this one included", "Senate cards, this one included"],
      chips: ["chip, on top of its own worth", "chips, on top of their own worth"],
      couples: ["housed couple", "housed couples"],
      housed_women: ["housed woman", "housed women"],
      housed_men: ["housed man", "housed men"],
      unhoused: ["unhoused patrician", "unhoused patricians"],
      empty_provinces: ["empty province tile", "empty province tiles"],
    }),
    points: (n: number) => count(n, "point", "points"),
    per: "per",
    atMost: "at most",
    border: ({ colours, points }: Border) =>
      `Houses a woman and a man, each from ${colours.map(latinName).join(" or ")}. Scores ${points[0] ? `${points[0]} empty, ` : ""}${points[1]} with one, ${points[2]} with both.`,
  },
  de: {
    names: {
      conqueror: "Eroberer",
      cartographer: "Kartograf",
      patron: "Patron",
      favourite: "Fortunas Liebling",
      matchmaker: "Ehestifter",
      matrons: "Matronen",
      fathers: "Väter",
      orator: "Redner",
      thrift: "Sparsamkeit",
      garrison: "Garnison",
      outposts: "Vorposten",
      hospitality: "Gastrecht",
      triumph: "Triumph",
    },
    nouns: (minor: number[]): Nouns => ({
      provinces: ["Provinz-Kärtchen", "Provinz-Kärtchen"],
      minor_provinces: [
        `Provinz mit Wert ${minor.join(" oder ")}`,
        `Provinzen mit Wert ${minor.join(" oder ")}`,
      ],
      colours: ["Farbe unter deinen Provinz-Kärtchen", "Farben unter deinen Provinz-Kärtchen"],
      patricians: ["Patrizier, untergebracht oder nicht", "Patrizier, untergebracht oder nicht"],
      fortuna_tiles: ["Fortuna-Plättchen", "Fortuna-Plättchen"],
      cards: ["Senatskarte, diese mitgezählt", "Senatskarten, diese mitgezählt"],
      chips: ["Chip, zusätzlich", "Chips, zusätzlich"],
      couples: ["untergebrachtes Paar", "untergebrachte Paare"],
      housed_women: ["untergebrachte Frau", "untergebrachte Frauen"],
      housed_men: ["untergebrachten Mann", "untergebrachte Männer"],
      unhoused: ["nicht untergebrachten Patrizier", "nicht untergebrachte Patrizier"],
      empty_provinces: ["unbesetztes Provinz-Kärtchen", "unbesetzte Provinz-Kärtchen"],
    }),
    points: (n: number) => count(n, "Punkt", "Punkte"),
    per: "je",
    atMost: "höchstens",
    border: ({ colours, points }: Border) =>
      `Platz für Frau und Mann, je aus ${colours.map(latinName).join(" oder ")}. Zählt ${points[0] ? `leer ${points[0]}, ` : ""}${points[1]} mit einem, ${points[2]} mit beiden.`,
  },
});

export function cardName(components: Components, id: string): string {
  const { name, name_de } = components.cards[id] ?? {};
  const standard = Object.hasOwn(t().names, id) ? t().names[id] : undefined;
  return (language.value === "de" ? name_de : undefined) ?? name ?? standard ?? name_de ?? latinName(id);
}

export function aboutCard(components: Components, id: string): string {
  return `${cardName(components, id)}: ${cardEffect(components, id)}`;
}

export function cardEffect(components: Components, id: string): string {
  const card = components.cards[id];
  if (!card) return "";
  if (card.type === "border") return t().border(card);
  if (card.type === "fixed") return `${t().points(card.points)}.`;
  const [one, many] = t().nouns(components.minor_province_values)[card.counts];
  const limit = card.most ? `, ${t().atMost} ${card.most}` : "";
  return `${t().points(card.points)} ${t().per} ${card.per === 1 ? one : `${card.per} ${many}`}${limit}.`;
}
