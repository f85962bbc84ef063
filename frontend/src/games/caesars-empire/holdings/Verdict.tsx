import type { Result } from "../../../net/types.gen";
import { byRank, levelWithResigned } from "../../../table/ranking";
import { SeatName } from "../../../ui/pieces/Emblem";
import { CityToken, Token } from "../pieces/pieces";
import type { OnStage } from "../stage";
import { t } from "../texts/en.ftl";
import type { Collection, Sheet } from "../types.gen";
import { inRegionOrder } from "./stacks";

/** Where each player's points came from, best player first. */
export function Verdict({ stage, result }: OnStage & { result: Result }) {
  return (
    <div class="ce-verdict">
      {byRank(result, stage.game.value.sheets ?? []).map(([seat, sheet]) => (
        <PlayerScore key={seat} stage={stage} result={result} seat={seat} sheet={sheet} />
      ))}
    </div>
  );
}

function PlayerScore({
  stage,
  result,
  seat,
  sheet,
}: OnStage & { result: Result; seat: number; sheet: Sheet }) {
  const { resigned } = stage.play.state.value.table;
  const holding = stage.ownership.value.holdings[seat];
  const reasons = {
    ways: null,
    cities: inRegionOrder(stage.layout, holding?.cities ?? []).map((city) => (
      <CityToken key={city.id} city={city} spare={!sheet.cities.includes(city.id)} />
    )),
    different_goods: <Collections sets={sheet.different_goods} />,
    same_goods: <Collections sets={sheet.same_goods} />,
    gold: <Collections sets={[sheet.gold]} />,
    roads_left: <span class="hint">{t("roads", { n: holding?.roadsLeft ?? 0 })}</span>,
  };
  return (
    <section>
      <p class="ce-line">
        <SeatName seat={stage.seats.value[seat]} />
        <b>{result.scores[seat]}</b>
      </p>
      {sheet.tie && !levelWithResigned(result, resigned, seat) && (
        <p class="ce-tie">
          {sheet.tie === "shared"
            ? t("sharedPlace")
            : t(`tie-${sheet.tie}`, { n: sheet.tie_breaks[sheet.tie] ?? 0 })}
        </p>
      )}
      <table>
        <tbody>
          {(Object.keys(reasons) as (keyof typeof reasons)[]).map((category) => (
            <tr key={category}>
              <th scope="row">{t(`category-${category}`)}</th>
              <td>
                <span class="ce-tokens row">{reasons[category]}</span>
              </td>
              <td>{result.breakdown[seat]?.[category]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Collections({ sets }: { sets: Collection[] }) {
  return (
    <>
      {sets
        .filter(({ points }) => points > 0)
        .map(({ treasures, points }, place) => (
          <span key={place} class="ce-set">
            {treasures.map((treasure, index) => (
              <Token key={index} treasure={treasure} />
            ))}
            <small>{points}</small>
          </span>
        ))}
    </>
  );
}
