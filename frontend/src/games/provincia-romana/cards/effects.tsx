/** What a card does: in a few words for its face, and in full for its explanation. */

import type { ComponentChildren as Part } from "preact";
import { alternatives, joined } from "../../../i18n/format";
import type { Face, Named } from "../card-index";
import { amountInWords, inWords, isEmpty, MATERIALS } from "../pieces/amounts";
import { Chip, Chips } from "../pieces/Chips";
import { t as common } from "../texts/en.ftl";
import type { Asset } from "../types";
import { meaningOf } from "./meanings";
import { t } from "./texts/en.ftl";

export function Brief({ face }: { face: Named }) {
  return (
    <>
      {face.deck === "buildings" && face.needs_activation && <i>{t("brief-activate")}</i>}
      {brief(face.effect)}
    </>
  );
}

function brief(effect: Named["effect"]): Part {
  if (!effect) return null;
  switch (effect.type) {
    case "gain":
      return <Chips of={effect.amounts} sign={1} />;
    case "military":
      return <Chip of="military" value={effect.strength} signed />;
    case "income":
      return [<Chips key="gain" of={effect.amounts} sign={1} />, t("brief-income")];
    case "glory":
      return [<Chip key="gain" of="prestige" value={effect.prestige} signed />, t("brief-glory")];
    case "barter":
      return [
        <span key="rate">
          <Chips of={effect.give} /> → <Chips of={effect.get} />
        </span>,
        t("brief-barter"),
      ];
    case "storage":
      return t("brief-storage", effect);
    case "discount":
      return t("brief-discount", { goods: anyOf(effect.goods) });
    case "tax_relief":
      return t("brief-tax_relief", effect);
    case "foresight":
      return t("brief-foresight", effect);
    default:
      return t(`brief-${effect.type}`);
  }
}

function full(effect: Named["effect"]): string {
  if (!effect) return t("full-none");
  switch (effect.type) {
    case "gain":
    case "income":
      return t(`full-${effect.type}`, { what: inWords(effect.amounts) });
    case "military":
      return t("full-military", { n: effect.strength });
    case "glory":
      return t("full-glory", { n: effect.prestige });
    case "barter":
      return t("full-barter", { give: inWords(effect.give), get: inWords(effect.get) });
    case "protection": {
      const price = effect.against_conspiracy;
      return t("full-protection", { free: isEmpty(price), price: inWords(price) });
    }
    case "storage":
      return t("full-storage", effect);
    case "discount":
      return t("full-discount", { goods: anyOf(effect.goods) });
    case "tax_relief":
      return t("full-tax_relief", effect);
    case "foresight":
      return t("full-foresight", effect);
    default:
      return t(`full-${effect.type}`);
  }
}

/** "material or gold". */
function anyOf(goods: Asset[]): string {
  const all = MATERIALS.every((material) => goods.includes(material));
  const named = goods.filter((good) => !(all && MATERIALS.some((material) => material === good)));
  return alternatives([...(all ? [t("material")] : []), ...named.map((good) => common(`measure-${good}`))]);
}

/** The effect and its conditions, as sentences. */
export function explain(face: Face): string {
  if (face.deck === "opes")
    return t("opes", { quaestor: inWords(face.quaestor), others: inWords(face.others) });
  const conditions =
    face.deck === "buildings" ? [face.needs_activation && t("activation"), face.unique && t("unique")] : [];
  return [full(face.effect), ...conditions].filter(Boolean).join(" ");
}

/** Everything on a card, for whoever cannot see it or read its icons. A `remark` follows its name. */
export function cardInWords(face: Face, remark?: string): string {
  if (face.deck === "opes") return explain(face);
  const meaning = meaningOf(face);
  const title = [
    meaning ? `${face.name} (${meaning})` : face.name,
    face.deck === "buildings" && amountInWords("prestige", face.prestige),
    remark,
  ];
  const price = [
    ...(isEmpty(face.cost) ? [] : [inWords(face.cost)]),
    ...(face.deck === "senate" && face.any_materials ? [t("anyMaterials", { n: face.any_materials })] : []),
  ];
  return [
    `${title.filter(Boolean).join(", ")}.`,
    price.length > 0 ? t("cost", { what: joined(price) }) : t("free"),
    explain(face),
    ...(face.deck === "buildings" ? [t("category", { name: common(`category-${face.category}`) })] : []),
  ].join(" ");
}
