/** A group of dice in a building, with names for the parts of the array that the server sends. */

import { facesInWords } from "../pieces/names";
import { t } from "../texts/en.ftl";
import type { Building, Placement, Standing } from "../types.gen";

type Ranked = ReturnType<typeof ranked>;

export function ranked([seat, dice, wins]: Standing) {
  return { seat, dice, wins };
}

/** The group that holds the new dice, or a pair in the Forum as one. The Latrine has none. */
export function ownGroup({ standings, places }: Placement): Ranked | undefined {
  const [first, ...others] = standings.filter((_, place) => places.includes(place)).map(ranked);
  const join = (all: Ranked, { dice, wins }: Ranked) => ({
    ...all,
    dice: [...all.dice, ...dice],
    wins: all.wins + wins,
  });
  return first && others.reduce(join, first);
}

/** What a group would win if the round ended now. */
export function prospect(building: Building, { dice, wins }: Ranked): string {
  return wins || building === "temple"
    ? t(`prize-${building}`, { n: wins })
    : t("noPrize", { n: dice.length });
}

export function aboutGroup(building: Building, group: Ranked): string {
  return `${facesInWords(group.dice)}. ${prospect(building, group)}`;
}
