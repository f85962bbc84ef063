import type { Holding } from "../ledger";
import { CityToken, Token } from "../pieces";
import type { OnStage } from "../stage";
import { t } from "../texts";
import type { Treasure } from "../types.gen";
import { goodStacks, inRegionOrder, stackOf } from "./stacks";

/** A player's board: goods in a grid with the printed scales along two edges, then gold and cities. */
export function Tableau({ stage, holding }: OnStage & { holding: Holding }) {
  const { points } = stage.components;
  const { worth, treasures } = holding;
  const stacks = goodStacks(treasures);
  const gold = stackOf("gold", treasures);
  const cities = inRegionOrder(stage.atlas, holding.cities);
  const names = t().categories;
  return (
    <div class="ce-tableau">
      <Line label={names.same_goods} hint={t().eachColumn} points={worth.same_goods} />
      <Line label={names.different_goods} hint={t().eachRow} points={worth.different_goods} />
      <table>
        <tbody>
          {points.same_goods
            .map((worthOfColumn, row) => (
              <tr key={row}>
                <th scope="row">{worthOfColumn}</th>
                {stacks.map((stack, column) => (
                  <Space key={column} treasure={stack[row]} />
                ))}
              </tr>
            ))
            .reverse()}
          <Scale points={points.different_goods} />
        </tbody>
      </table>
      <Line label={names.gold} points={worth.gold} />
      <table>
        <tbody>
          <tr>
            <td />
            {points.gold.map((_, index) => (
              <Space key={index} treasure={gold[index]} />
            ))}
          </tr>
          <Scale points={points.gold} />
        </tbody>
      </table>
      <Line
        label={names.cities}
        hint={stage.game.value.whole_regions ? t().bestOrWhole : t().bestOfRegion}
        points={worth.cities}
      />
      {cities.length > 0 && (
        <p class="ce-tokens">
          {cities.map((city) => (
            <CityToken key={city.id} city={city} />
          ))}
        </p>
      )}
      <Line label={names.ways} points={holding.ways} />
      <p class="hint">{t().roadBonus(holding.roadsLeft, points.most_roads_left)}</p>
    </div>
  );
}

function Line({ label, hint, points }: { label: string; hint?: string; points: number }) {
  return (
    <p class="ce-line">
      <span>
        <b>{label}</b> <span class="hint">{hint}</span>
      </span>
      <b>{points}</b>
    </p>
  );
}

function Space({ treasure }: { treasure: Treasure | undefined }) {
  return <td>{treasure ? <Token treasure={treasure} /> : <span class="ce-token ce-vacant" />}</td>;
}

function Scale({ points }: { points: number[] }) {
  return (
    <tr>
      <td />
      {points.map((each, index) => (
        <th key={index} scope="col">
          {each}
        </th>
      ))}
    </tr>
  );
}
