/** The cards that lie in a city, with alike ones counted as one stack. */

import { figure } from "../../../i18n/format";
import type { CardIndex, Face } from "../card-index";
import { cardInWords } from "../cards/effects";
import { t } from "../texts/en.ftl";
import type { CityView, Standing } from "../types.gen";

export type Stack = Standing & { face: Face; copies: number };

export function stateOf({ face, activated }: Stack) {
  if (face.deck !== "buildings" || !face.needs_activation) return undefined;
  return activated ? "activated" : "dormant";
}

export function aboutStack(stack: Stack): string {
  const state = stateOf(stack);
  return `${stack.copies > 1 ? `${stack.copies}× ` : ""}${cardInWords(stack.face, state && t(`state-${state}`))}`;
}

/** Buildings and then Senate cards, with alike ones on top of each other. */
export function stacksOf(cardIndex: CardIndex, city: CityView): (Stack & { key: string })[] {
  const stacks = new Map<string, Stack & { key: string }>();
  for (const standing of [...city.buildings, ...city.favours.map((card) => ({ card, activated: false }))]) {
    const key = `${standing.card}-${standing.activated}`;
    const copies = (stacks.get(key)?.copies ?? 0) + 1;
    stacks.set(key, { ...standing, key, face: cardIndex.face(standing.card), copies });
  }
  return [...stacks.values()];
}

/** The prestige that is printed on a card, as a figure, or null if it has none. */
export function prestigeOf(face: Face): string | null {
  if (face.deck === "buildings") return figure(face.prestige);
  return face.deck === "senate" && face.effect.type === "glory" ? figure(face.effect.prestige) : null;
}
