/** The dice in a building, best first. While a placement is being previewed, as they would lie after it. */

import { labelled } from "../../../i18n/format";
import { colourOf, type Stage } from "../stage";
import { t } from "../texts/en.ftl";
import type { Building } from "../types.gen";
import type { DiceGroup } from "./Facade";
import { aboutGroup, ranked } from "./ranked";

export function groupsIn(stage: Stage, building: Building): DiceGroup[] {
  const { draft, game, animations } = stage;
  const outcome = draft.target.value === building ? draft.outcome.value : null;
  const groups = (outcome?.standings ?? game.value.buildings[building] ?? []).map(ranked);
  const last = animations.lastPlaced.value;
  const latest =
    last?.building === building && game.value.phase.type === "placing"
      ? last.dice.map((face) =>
          groups.findIndex(({ seat, dice }) => seat === last.seat && dice.includes(face)),
        )
      : [];
  const mark = outcome ? "planned" : "recent";
  return groups.map((group, place) => ({
    ...group,
    colour: colourOf(stage, group.seat),
    mark: (outcome?.places ?? latest).includes(place) ? mark : undefined,
    about: labelled(stage.seats.value[group.seat]?.name ?? "", aboutGroup(building, group)),
  }));
}

export function latrineDice(stage: Stage) {
  return stage.game.value.players
    .map(({ in_latrine: count }, seat) => ({
      colour: colourOf(stage, seat),
      count,
      about: labelled(stage.seats.value[seat]?.name ?? "", t("prize-latrine", { n: count })),
    }))
    .filter(({ count }) => count > 0);
}

export function ruleOf({ components, own }: Stage, building: Building): string {
  const demand = building === "temple" && own.value?.temple;
  return demand
    ? t(demand.least_sum > demand.dice ? "templeDiceAndSum" : "templeDice", {
        n: demand.dice,
        least: demand.least_sum,
      })
    : t(`rule-${building}`, { pair: components.forum_pair_sum });
}
