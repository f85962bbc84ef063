/** Each lesson's title and text, with the figures of the table's components. */

import type { LessonIdIn, Words } from "../../../table/lessons/course";
import type { Components } from "../types.gen";
import { capitalOf } from "../wording/capital";
import { t } from "./texts/en.ftl";

export type LessonId = LessonIdIn<Parameters<typeof t>[0]>;

export function wordsOf(id: LessonId, components: Components): Words {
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
  return [t(`${id}-title`, figures), t(`${id}-text`, figures)];
}
