/** The rules page, in our own words. Every figure comes from the table's components. */

import type { ComponentChildren } from "preact";
import type { Components, Options, Treasure } from "../types.gen";
import { capitalOf, isRenamed } from "../wording/capital";
import { BestCities, Collection, Legend, Scales, Turn } from "./pictures";
import { t } from "./texts/en.ftl";

const DIFFERENT: Treasure[] = ["grapes", "wheat", "oil", "gems"];
const SAME: Treasure[] = ["grapes", "grapes", "grapes"];
const GOLD: Treasure[] = ["gold", "gold"];

export function help(components: Components, options: Options): ComponentChildren {
  const { points, roads_per_player, most_seats_on_small_map } = components;
  const { per_road, per_road_with_gold, most_roads_left } = points;
  return (
    <>
      {isRenamed(components) && <p>{t("romeIs", { name: capitalOf(components) })}</p>}
      <p>{t("aim")}</p>
      <h3>{t("turn-title")}</h3>
      {t("turn-steps", { roads_per_player, per_road, per_road_with_gold })}
      <Turn components={components} />
      <h3>{t("end-title")}</h3>
      <p>{t("end-intro")}</p>
      <ul>
        <li>
          {t("end-cities")}
          <BestCities components={components} />
        </li>
        <li>
          {t("end-different_goods")}
          <Collection of={DIFFERENT} scale={points.different_goods} />
        </li>
        <li>
          {t("end-same_goods")}
          <Collection of={SAME} scale={points.same_goods} />
        </li>
        <li>
          {t("end-gold")}
          <Collection of={GOLD} scale={points.gold} />
        </li>
        <li>{t("end-roads_left", { most_roads_left })}</li>
      </ul>
      <Scales points={points} />
      <p>{t("end-tie")}</p>
      <h3>{t("legend-title")}</h3>
      <Legend components={components} />
      <h3>{t("variants-title", { most_seats_on_small_map })}</h3>
      <ul>
        <li>{t("variant-all_treasures", { on: Boolean(options.all_treasures) })}</li>
        <li>{t("variant-whole_regions", { on: Boolean(options.whole_regions) })}</li>
      </ul>
      <h3>{t("controls-title")}</h3>
      <p>{t("controls-touch")}</p>
      <p>{t("controls-keyboard")}</p>
      <h3>{t("rulings-title")}</h3>
      {t("rulings")}
      <h3>{t("origins-title")}</h3>
      <p>{t("origins")}</p>
      <p>{t("credits")}</p>
    </>
  );
}
