import { t } from "../texts";
import type { Components, SenateCard } from "../types.gen";

export type Names = ReturnType<typeof namesIn>;

/** What the rules call the cards that they speak of. A name is empty if the table has no such card. */
export function namesIn({ buildings, senate, cities, warehouse }: Components) {
  const list = (cards: { name: string }[]) => t().or([...new Set(cards.map(({ name }) => name))]);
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
