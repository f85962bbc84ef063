/** One player's city: its goods, tracks, buildings and lasting effects. */

import { tip } from "../../../ui/feedback/Tip";
import { Emblem } from "../../../ui/pieces/Emblem";
import { GOODS, isEmpty } from "../pieces/amounts";
import { Chip, Chips } from "../pieces/Chips";
import type { OnStage } from "../state/stage";
import { t } from "../texts/en.ftl";
import type { CityView } from "../types.gen";
import { perksOf, stacksOf, stockOf, TRACKS } from "./city-view";
import { Tile } from "./Tile";
import "./city.css";

type Props = OnStage & { seat: number };

export function City({ stage, seat }: Props) {
  const [city, occupant] = [stage.game.value.cities[seat], stage.seats.value[seat]];
  const board = city && stage.components.cities[city.board];
  if (!city || !occupant || !board) return null;
  const personal = stage.cardIndex.name(board.personal);
  const stock = stockOf(city);
  const { storage } = perksOf(city);
  return (
    <section class="pr-city" data-guide="city" data-colour={occupant.colour} aria-label={board.name}>
      <div class="pr-city-board stack">
        <header>
          <Emblem colour={occupant.colour} />
          <h2 class="one-line">
            <bdi>{board.name}</bdi>
          </h2>
          <span class="one-line" {...tip(t("personalHint", { building: personal }))}>
            {t("personal", { building: personal })}
          </span>
        </header>
        <div class="pr-store" data-guide="stock">
          {GOODS.map((good) => (
            <span key={good} {...tip(good === "gold" ? t("measure-gold") : t("stores", { limit: storage }))}>
              <Chip key={stock[good]} of={good} value={stock[good]} />
              <small aria-hidden="true">
                {t(`measure-${good}`)}
                {good !== "gold" && ` ≤ ${storage}`}
              </small>
            </span>
          ))}
        </div>
        {TRACKS.map((track) => (
          <Gauge key={track} stage={stage} track={track} value={stock[track]} />
        ))}
      </div>
      <div class="pr-city-land">
        <Buildings stage={stage} city={city} />
        <Perks city={city} />
      </div>
    </section>
  );
}

function Buildings({ stage, city }: OnStage & { city: CityView }) {
  return (
    <ul class="pr-buildings" aria-label={t("cityCards")}>
      {stacksOf(stage.cardIndex, city).map((stack, index) => (
        <li key={stack.key}>
          <Tile stack={stack} first={index === 0} onClick={() => (stage.openCard.value = stack.card)} />
        </li>
      ))}
    </ul>
  );
}

function Gauge({ stage, track, value }: OnStage & { track: (typeof TRACKS)[number]; value: number }) {
  const { lowest, highest } = stage.components[track];
  return (
    <div class="pr-gauge" data-measure={track}>
      <small aria-hidden="true">{t(`measure-${track}`)}</small>
      <span class="pr-gauge-steps">
        {Array.from({ length: highest - lowest + 1 }, (_, index) => (
          <i key={index} data-reached={lowest + index <= value || undefined} />
        ))}
      </span>
      <Chip key={value} of={track} value={value} />
    </div>
  );
}

function Perks({ city }: { city: CityView }) {
  const { income, military, taxed } = perksOf(city);
  return (
    <p class="pr-perks row">
      {!isEmpty(income) && (
        <span>
          {t("income")} <Chips of={income} sign={1} />
        </span>
      )}
      {military !== 0 && (
        <span>
          <Chip of="military" value={military} signed /> {t("measure-military")}
        </span>
      )}
      {!taxed && <span>{t("noTax")}</span>}
      {city.penalties > 0 && (
        <span>
          {t("penalties")} <Chip of="prestige" value={-city.penalties} />
        </span>
      )}
      <span>{t("inHand", { buildings: city.hand[0], senate: city.hand[1] })}</span>
    </p>
  );
}
