/** For the end screen: each city as it stood at the end, best first, with the tie-break that placed it. */

import { figure } from "../../../i18n/format";
import type { Result } from "../../../net/types.gen";
import { byRank, levelWithResigned } from "../../../table/ranking";
import { tip } from "../../../ui/feedback/Tip";
import { SeatName } from "../../../ui/pieces/Emblem";
import { stockOf } from "../city/city-view";
import { aboutStack, stacksOf } from "../city/stacks";
import { TileFace } from "../city/Tile";
import { Spoken } from "../pieces/Spoken";
import type { OnStage } from "../state/stage";
import { t } from "./texts/en.ftl";

export function FinalCities({ stage, result }: OnStage & { result: Result }) {
  const { cities, sheets } = stage.game.value;
  const { resigned } = stage.play.state.value.table;
  const ranked = byRank(result, cities).map(([seat, city]) => ({
    city,
    seat,
    sheet: sheets?.[seat],
    fromGold: result.breakdown[seat]?.gold ?? 0,
  }));
  return (
    <div class="pr-final-cities">
      <p class="hint">
        {t("rate", { n: stage.components.gold_per_prestige })} {t("order")}
      </p>
      {ranked.map(({ city, seat, sheet, fromGold }) => (
        <section key={seat}>
          <p>
            <SeatName seat={stage.seats.value[seat]} /> <b>{figure(result.scores[seat] ?? 0)}</b>{" "}
            {fromGold > 0 && (
              <span class="hint">{t("conversion", { gold: stockOf(city).gold, points: fromGold })}</span>
            )}
          </p>
          <ul class="pr-buildings">
            {stacksOf(stage.cardIndex, city).map((stack) => (
              <li key={stack.key} {...tip(aboutStack(stack))}>
                <Spoken words={aboutStack(stack)}>
                  <TileFace stack={stack} />
                </Spoken>
              </li>
            ))}
          </ul>
          {sheet?.tie && !levelWithResigned(result, resigned, seat) && (
            <p class="warning" data-tie={sheet.tie}>
              {sheet.tie === "shared"
                ? t("tie-shared")
                : t(`tie-${sheet.tie}`, { n: sheet.tie_breaks[sheet.tie] ?? 0 })}
            </p>
          )}
        </section>
      ))}
    </div>
  );
}
