/** The names and effects of the Senate cards. Effects are built from the figures, so they suit a corrected card. */

import { alternatives, labelled } from "../../../i18n/format";
import { anyTranslation, translated } from "../../../i18n/translations";
import type { Components } from "../types.gen";
import { colourName, latinName } from "./regions";
import { t } from "./texts/cards/en.ftl";

export function cardName(components: Components, id: string): string {
  const card: { name?: string } = components.cards[id] ?? {};
  return translated(card, "name") ?? t.find(`name-${id}`) ?? anyTranslation(card, "name") ?? latinName(id);
}

export function aboutCard(components: Components, id: string): string {
  return labelled(cardName(components, id), cardEffect(components, id));
}

export function cardEffect(components: Components, id: string): string {
  const card = components.cards[id];
  if (!card) return "";
  if (card.type === "fixed") return t("fixed", { points: card.points });
  if (card.type === "border") {
    const [empty, one, both] = card.points;
    return t("border", {
      provinces: alternatives(card.colours.map((colour) => colourName(components, colour))),
      empty,
      one,
      both,
    });
  }
  const perThing = t(`per-${card.counts}`, {
    n: card.per,
    values: alternatives(components.minor_province_values),
  });
  return t(card.most ? "limitedBonus" : "bonus", { points: card.points, perThing, most: card.most ?? 0 });
}
