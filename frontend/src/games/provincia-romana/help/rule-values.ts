/** The numbers and card names that the rules' texts take from the table's components. */

import { alternatives, figure, joined } from "../../../i18n/format";
import { fightRounds } from "../card-index";
import { inWords, penaltiesInWords } from "../pieces/amounts";
import type { Components, SenateCard } from "../types.gen";

/** The arguments of the rules' and the lessons' messages. */
export function ruleValues(components: Components) {
  const [names, fights] = [namesIn(components), fightRounds(components)];
  return {
    ...names,
    hasGlory: names.glory !== "",
    rounds: components.rounds,
    twiceUpToSeats: components.draft.twice_up_to_seats,
    markers: components.draft.markers,
    faceUp: components.draft.face_up,
    faceDown: components.draft.face_down,
    storageWithoutWarehouse: components.storage_without_warehouse,
    materialPrice: components.material_price,
    handLimit: components.hand_limit,
    fights: joined(fights),
    fightCount: fights.length,
    fallbackPenalties: penaltiesInWords(components.fallback_penalties),
    upkeep: inWords(components.upkeep),
    moraleFloor: figure(components.morale.lowest),
    defenceFloor: figure(components.defence.lowest),
    tax: components.tax,
    unpaidTaxPenalty: components.unpaid_tax_penalty,
    activationPrestige: components.activation_prestige,
    goldPerPrestige: components.gold_per_prestige,
  };
}

/** What the rules call the cards that they speak of. A name is empty if the table has no such card. */
function namesIn({ buildings, senate, cities, warehouse }: Components) {
  const list = (cards: { name: string }[]) => alternatives([...new Set(cards.map(({ name }) => name))]);
  const having = (type: SenateCard["effect"]["type"]) =>
    list(senate.filter(({ effect }) => effect.type === type));
  return {
    warehouse: list(buildings.filter(({ id }) => id === warehouse)),
    personal: list(buildings.filter(({ id }) => cities.some(({ personal }) => personal === id))),
    relief: list(senate.filter(({ effect }) => effect.type === "tax_relief" && !effect.lasting)),
    glory: having("glory"),
    extortion: having("extortion"),
    protection: having("protection"),
    conspiracy: having("conspiracy"),
    foresight: having("foresight"),
  };
}
