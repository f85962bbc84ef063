/** Goods, penalties and combat tokens, counted and in words. */

import { figure, joined } from "../../../i18n/format";
import type { SeatView } from "../../../net/types.gen";
import { t } from "../texts/en.ftl";
import type { Measure, Measures, Penalty } from "../types";
import type { Token } from "../types.gen";

export const MATERIALS = ["clay", "wood", "stone"] as const;
export const GOODS = [...MATERIALS, "gold"] as const;
const ORDER: Measure[] = [...GOODS, "morale", "defence", "military", "strength", "prestige"];

export function entries(amounts: Measures): [Measure, number][] {
  return ORDER.flatMap((measure) => (amounts[measure] ? [[measure, amounts[measure]]] : []));
}

export function isEmpty(amounts: Measures): boolean {
  return entries(amounts).length === 0;
}

export function mixOf(materials: readonly Measure[]): Measures {
  const mix: Measures = {};
  for (const material of materials) mix[material] = (mix[material] ?? 0) + 1;
  return mix;
}

/** "2 wood". `shown` stands for the number, if that is to have a plus sign or is a range. */
export function amountInWords(measure: Measure, value: number, shown = figure(value)): string {
  return t(`amount-${measure}`, { figure: shown, n: Math.abs(value) });
}

/** "2 wood and 1 gold". `sign` words the amounts as gains (1) or losses (-1). */
export function inWords(amounts: Measures, sign?: 1 | -1): string {
  const words = entries(amounts).map(([measure, value]) =>
    amountInWords(measure, value, figure(value * (sign ?? 1), sign !== undefined)),
  );
  return joined(words) || t("nothing");
}

/** "2 wood, or else a civic building". */
export function penaltiesInWords(penalties: Penalty[]): string {
  const words = penalties.map((penalty) => {
    if (penalty.type === "ruin") return t(`ruin-${penalty.category}`);
    return inWords(penalty.type === "forfeit" ? penalty.amounts : { prestige: penalty.prestige });
  });
  return words.length > 0 ? words.reduce((first, second) => t("orElse", { first, second })) : t("nothing");
}

export function tokenInWords(token: Token, seats: SeatView[]): string {
  return t("tokenFor", { value: figure(token.value, true), name: seats[token.colour]?.name ?? "" });
}
