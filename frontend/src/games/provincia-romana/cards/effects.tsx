/** What a card does: in a few words for its face, and in full for its explanation. */

import type { ComponentChildren as Part } from "preact";
import { figure } from "../../../i18n/format";
import { translated } from "../../../i18n/language";
import type { Face, Named } from "../card-index";
import { inWords, isEmpty, MATERIALS } from "../pieces/amounts";
import { Chip, Chips } from "../pieces/Chips";
import { t as table } from "../texts";
import type { Asset } from "../types";
import { meaningOf } from "./meanings";

const t = translated({
  en: {
    brief: {
      activate: "Activate:",
      income: "each round",
      storage: (limit: number) => `Store ${limit} of each material`,
      discount: (goods: string) => `Buildings cost 1 ${goods} less`,
      barter: "as often as you like",
      glory: "at the end",
      tax_relief: (lasting: boolean): string => (lasting ? "No more tax" : "No tax this round"),
      extortion: "A rival always pays tax",
      conspiracy: "Destroy a rival's building",
      protection: "Save a building from destruction",
      foresight: (cards: number) => `Take 1 of the top ${cards} buildings`,
    },
    full: {
      none: "Gives prestige and nothing else.",
      gain: (what: string) => `Gives ${what} once.`,
      income: (what: string) => `Gives ${what} at the end of every round while it stands.`,
      military: (n: number) => `Adds ${n} to your strength in every fight while it stands.`,
      storage: (limit: number) => `While it stands you can store ${limit} of each material.`,
      discount: (goods: string) => `Each later building costs 1 ${goods} less. Discounts do not add up.`,
      barter: (give: string, get: string) =>
        `When you play it, swap ${give} for ${get} as often as you like. What you cannot store is lost.`,
      glory: (n: number) => `Worth ${n} prestige at the end. Only your best card of this kind counts.`,
      tax_relief: (lasting: boolean) =>
        `You pay no tax ${lasting ? "for the rest of the game" : "this round"}.`,
      extortion: "A rival of your choice pays tax every round, even if a card exempts them.",
      conspiracy: "A rival's building of your choice is destroyed, and goes back to their hand.",
      protection: (price: string) =>
        `Cancels the destruction of one of your buildings: free against the Gauls, ${price || "free"} against a conspiracy.`,
      foresight: (n: number) => `See the top ${n} buildings, keep one, and put the rest back in any order.`,
    },
    activation: "It works only once activated in phase 5, which costs prestige.",
    unique: "Unique: one to a city.",
    cost: (what: string) => `Costs ${what}.`,
    anyMaterials: (n: number) => (n === 1 ? "any 1 material" : `any ${n} materials`),
    material: "material",
    category: (name: string) => `Category: ${name}.`,
    free: "Free.",
    opes: (quaestor: string, others: string) =>
      `Whoever chose the pile gets ${quaestor}; anyone else ${others}.`,
  },
  de: {
    brief: {
      activate: "Aktivieren:",
      income: "jede Runde",
      storage: (limit) => `Lagert ${limit} je Rohstoff`,
      discount: (goods) => `Bauen: 1 ${goods} weniger`,
      barter: "beliebig oft",
      glory: "am Ende",
      tax_relief: (lasting) => (lasting ? "Nie mehr Steuern" : "Diese Runde keine Steuern"),
      extortion: "Ein Gegner zahlt immer Steuern",
      conspiracy: "Zerstört ein fremdes Gebäude",
      protection: "Rettet ein Gebäude",
      foresight: (cards) => `Nimm 1 der oberen ${cards} Gebäude`,
    },
    full: {
      none: "Bringt Prestige und sonst nichts.",
      gain: (what) => `Bringt einmalig ${what}.`,
      income: (what) => `Bringt am Ende jeder Runde ${what}, solange es steht.`,
      military: (n) => `Bringt in jedem Kampf ${n} Militär, solange es steht.`,
      storage: (limit) => `Solange es steht, hast du Platz für ${limit} Rohstoffe je Sorte.`,
      discount: (goods) => `Jedes weitere Gebäude kostet 1 ${goods} weniger. Es gilt immer nur ein Nachlass.`,
      barter: (give, get) =>
        `Tausche beim Ausspielen beliebig oft ${give} gegen ${get}. Was nicht ins Lager passt, verfällt.`,
      glory: (n) => `Zählt am Ende ${n} Prestige. Nur deine beste Karte dieser Art zählt.`,
      tax_relief: (lasting) => `Du zahlst ${lasting ? "ab jetzt" : "in dieser Runde"} keine Steuern.`,
      extortion: "Ein Gegner deiner Wahl zahlt jede Runde Steuern, auch wenn eine Karte ihn befreit.",
      conspiracy: "Ein fremdes Gebäude deiner Wahl wird zerstört und geht auf die Hand zurück.",
      protection: (price) =>
        `Verhindert die Zerstörung eines deiner Gebäude: gegen die Gallier umsonst, gegen eine Verschwörung ${price ? `für ${price}` : "ebenso"}.`,
      foresight: (n) => `Sieh dir die oberen ${n} Gebäude an, behalte eins und ordne den Rest nach Belieben.`,
    },
    activation: "Wirkt erst, wenn du es in Phase 5 für Prestige aktivierst.",
    unique: "Einzigartig: nur einmal je Stadt.",
    cost: (what) => `Kostet ${what}.`,
    anyMaterials: (n) => (n === 1 ? "1 beliebigen Rohstoff" : `${n} beliebige Rohstoffe`),
    material: "Rohstoff",
    category: (name) => `Art: ${name}.`,
    free: "Kostenlos.",
    opes: (quaestor, others) => `Wer den Stapel gewählt hat, erhält ${quaestor}, alle anderen ${others}.`,
  },
});

export function Brief({ face }: { face: Named }) {
  return (
    <>
      {face.deck === "buildings" && face.needs_activation && <i>{t().brief.activate}</i>}
      {brief(face.effect)}
    </>
  );
}

function brief(effect: Named["effect"]): Part {
  const words = t().brief;
  if (!effect) return null;
  switch (effect.type) {
    case "gain":
      return <Chips of={effect.amounts} sign={1} />;
    case "military":
      return <Chip of="military" value={effect.strength} signed />;
    case "income":
      return [<Chips key="gain" of={effect.amounts} sign={1} />, words.income];
    case "glory":
      return [<Chip key="gain" of="prestige" value={effect.prestige} signed />, words.glory];
    case "barter":
      return [
        <span key="rate">
          <Chips of={effect.give} /> → <Chips of={effect.get} />
        </span>,
        words.barter,
      ];
    case "protection":
      return words.protection;
    default:
      return worded(effect, words);
  }
}

function full(effect: Named["effect"]): string {
  const words = t().full;
  if (!effect) return words.none;
  switch (effect.type) {
    case "gain":
    case "income":
      return words[effect.type](inWords(effect.amounts));
    case "military":
      return words.military(effect.strength);
    case "glory":
      return words.glory(effect.prestige);
    case "barter":
      return words.barter(inWords(effect.give), inWords(effect.get));
    case "protection":
      return words.protection(isEmpty(effect.against_conspiracy) ? "" : inWords(effect.against_conspiracy));
    default:
      return worded(effect, words);
  }
}

type Worded = "storage" | "discount" | "tax_relief" | "foresight" | "extortion" | "conspiracy";

/** The effects that have no icons, so that their brief and full texts take the same blanks. */
function worded(
  effect: Extract<Named["effect"], { type: Worded }>,
  words: Pick<ReturnType<typeof t>["full"], Worded>,
): string {
  switch (effect.type) {
    case "storage":
      return words.storage(effect.limit);
    case "discount":
      return words.discount(anyOf(effect.goods));
    case "tax_relief":
      return words.tax_relief(effect.lasting);
    case "foresight":
      return words.foresight(effect.cards);
    default:
      return words[effect.type];
  }
}

/** "material or gold". */
function anyOf(goods: Asset[]): string {
  const all = MATERIALS.every((material) => goods.includes(material));
  const named = goods.filter((good) => !(all && MATERIALS.some((material) => material === good)));
  return table().or([...(all ? [t().material] : []), ...named.map((good) => table().measures[good])]);
}

/** The effect and its conditions, as sentences. */
export function explain(face: Face): string {
  if (face.deck === "opes") return t().opes(inWords(face.quaestor), inWords(face.others));
  const conditions =
    face.deck === "buildings" ? [face.needs_activation && t().activation, face.unique && t().unique] : [];
  return [full(face.effect), ...conditions].filter(Boolean).join(" ");
}

/** Everything on a card, for whoever cannot see it or read its icons. A `remark` follows its name. */
export function readOut(face: Face, remark?: string): string {
  if (face.deck === "opes") return explain(face);
  const meaning = meaningOf(face);
  const title = [
    meaning ? `${face.name} (${meaning})` : face.name,
    face.deck === "buildings" && `${figure(face.prestige)} ${table().measures.prestige}`,
    remark,
  ];
  const price = [
    ...(isEmpty(face.cost) ? [] : [inWords(face.cost)]),
    ...(face.deck === "senate" && face.any_materials ? [t().anyMaterials(face.any_materials)] : []),
  ];
  return [
    `${title.filter(Boolean).join(", ")}.`,
    price.length > 0 ? t().cost(table().and(price)) : t().free,
    explain(face),
    ...(face.deck === "buildings" ? [t().category(table().categories[face.category])] : []),
  ].join(" ");
}
