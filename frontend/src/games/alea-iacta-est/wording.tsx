import type { ComponentChildren as Node } from "preact";
import { translated } from "../../i18n/language";
import type { PlayState } from "../../table/game";
import { cardName } from "./pieces/card-texts";
import { Dice } from "./pieces/Die";
import { patricianName, provinceName } from "./pieces/tiles";
import { t } from "./texts";
import type { Types } from "./types";
import type { Action } from "./types.gen";

const says = translated({
  en: {
    place: (dice: Node, inside: string) => ["Place ", dice, ` ${inside}`],
    reroll: (dice: Node) => ["Reroll ", dice],
    take: (name: string) => `Take ${name}`,
  },
  de: {
    place: (dice, inside) => [dice, ` ${inside} platzieren`],
    reroll: (dice) => [dice, " neu würfeln"],
    take: (name) => `${name} nehmen`,
  },
});

export function wordAction(action: Action, state: PlayState<Types>): Node {
  if ("slot" in action) return says().take(prizeName(action, state) ?? t().categories.senate);
  const { phase } = state.game;
  const colour = "seat" in phase ? state.table.seats[phase.seat]?.colour : undefined;
  const dice = <Dice colour={colour} faces={action.dice} />;
  return action.type === "place" ? says().place(dice, t().inside[action.building]) : says().reroll(dice);
}

/** What an action takes, if anything. */
export function prizeName(action: Action | null, { game, you }: PlayState<Types>): string | undefined {
  const card = action?.type === "take_card" && you.private?.offer[action.slot];
  const province = action?.type === "take_province" && game.provinces[action.slot];
  const patrician = action?.type === "take_patrician" && game.patricians[action.slot];
  if (card) return cardName(card);
  if (province) return provinceName(province);
  return patrician ? patricianName(patrician) : undefined;
}
