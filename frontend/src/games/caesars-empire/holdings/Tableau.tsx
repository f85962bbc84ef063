import { Icon, type IconArt } from "../../../ui/Icon";
import type { Holding } from "../ownership";
import { ART } from "../pieces/art";
import { CityToken, Token } from "../pieces/pieces";
import type { OnStage } from "../stage";
import { t } from "../texts/en.ftl";
import type { Treasure } from "../types.gen";
import { treasuresInWords } from "../wording/sentences";
import { goodStacks, inRegionOrder, stackOf } from "./stacks";

/** A player's board: goods in a grid with the printed scales along two edges, then gold and cities. */
export function Tableau({ stage, holding }: OnStage & { holding: Holding }) {
  const { points } = stage.components;
  const { worth, treasures } = holding;
  const stacks = goodStacks(treasures);
  const gold = stackOf("gold", treasures);
  const cities = inRegionOrder(stage.layout, holding.cities);
  return (
    <div class="ce-tableau">
      <p class="visually-hidden">{treasuresInWords(holding)}</p>
      <Line
        art={ART.treasure}
        label={t("category-same_goods")}
        hint={t("eachColumn")}
        points={worth.same_goods}
      />
      <Line
        art={ART.treasure}
        label={t("category-different_goods")}
        hint={t("eachRow")}
        points={worth.different_goods}
      />
      <table aria-hidden>
        <tbody>
          {points.same_goods
            .map((worthOfColumn, row) => (
              <tr key={row}>
                <th scope="row">{worthOfColumn}</th>
                {stacks.map((stack, column) => (
                  <td key={column}>
                    <Space treasure={stack[row]} />
                  </td>
                ))}
              </tr>
            ))
            .reverse()}
          <tr>
            <td />
            {points.different_goods.map((worthOfRow, column) => (
              <th key={column} scope="col">
                {worthOfRow}
              </th>
            ))}
          </tr>
        </tbody>
      </table>
      <Line art={ART.treasure} label={t("category-gold")} points={worth.gold} />
      <ol class="ce-gold-scale" aria-hidden>
        {points.gold.map((worthOfGold, index) => (
          <li key={index}>
            <Space treasure={gold[index]} />
            {worthOfGold}
          </li>
        ))}
      </ol>
      <Line
        art={ART.city}
        label={t("category-cities")}
        hint={stage.game.value.whole_regions ? t("bestOrWhole") : t("bestOfRegion")}
        points={worth.cities}
      />
      {cities.length > 0 && (
        <p class="ce-tokens row">
          {cities.map((city) => (
            <CityToken key={city.id} city={city} />
          ))}
        </p>
      )}
      <Line art={ART.way} label={t("category-ways")} points={holding.ways} />
      <p class="hint">
        <Icon art={ART.road} /> {t("roadBonus", { left: holding.roadsLeft, bonus: points.most_roads_left })}
      </p>
    </div>
  );
}

function Line({ art, label, hint, points }: { art: IconArt; label: string; hint?: string; points: number }) {
  return (
    <p class="ce-line">
      <span>
        <Icon art={art} /> <b>{label}</b> <span class="hint">{hint}</span>
      </span>
      <b>{points}</b>
    </p>
  );
}

function Space({ treasure }: { treasure: Treasure | undefined }) {
  return treasure ? <Token treasure={treasure} /> : <span class="ce-token ce-vacant" />;
}
