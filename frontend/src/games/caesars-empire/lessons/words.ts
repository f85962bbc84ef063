/** Each lesson's title and text, with the figures of the table's components. */

import type { PlayState } from "../../../table/game";
import type { Words } from "../../../table/lessons/course";
import type { Types } from "../types.gen";
import { capitalOf } from "../wording/capital";
import { t } from "./texts/en.ftl";

const IDS = [
  "goal",
  "cities",
  "first_city",
  "way_home",
  "second_city",
  "regions",
  "third_city",
  "sets",
  "fourth_city",
  "roads",
  "fifth_city",
  "end",
  "toll",
  "equal_ways",
  "gold",
  "chain",
  "skipped",
  "last_cities",
] as const;

export type LessonId = (typeof IDS)[number];

export function words({ components }: PlayState<Types>) {
  const { per_road, per_road_with_gold, most_roads_left, same_goods, different_goods, gold } =
    components.points;
  const figures = {
    rome: capitalOf(components),
    roads: components.roads_per_player,
    per_road,
    per_road_with_gold,
    most_roads_left,
    same_tokens: same_goods.length,
    same_points: same_goods.at(-1) ?? 0,
    different_tokens: different_goods.length,
    different_points: different_goods.at(-1) ?? 0,
    gold_tokens: gold.length,
    gold_points: gold.at(-1) ?? 0,
  };
  const entries = IDS.map((id) => [id, [t(`${id}-title`, figures), t(`${id}-text`, figures)]]);
  return Object.fromEntries(entries) as Record<LessonId, Words>;
}
