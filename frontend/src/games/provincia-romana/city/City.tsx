/** One player's city: its goods, tracks, buildings and lasting effects. */

import type { ComponentChildren } from "preact";
import { translated } from "../../../i18n/translations";
import { place } from "../../../table/animation/cues";
import { tip } from "../../../ui/feedback/Tip";
import { Emblem } from "../../../ui/pieces/Emblem";
import { GOODS, isEmpty } from "../pieces/amounts";
import { Chip, Chips, LandedChip } from "../pieces/Chips";
import type { OnStage } from "../state/stage";
import { t } from "../texts/en.ftl";
import type { CityView, Standing } from "../types.gen";
import { CityPicture } from "./CityPicture";
import { perksOf, stockOf, TRACKS } from "./city-view";
import "./city.css";
import type { Stack } from "./stacks";
import { aboutStack, prestigeOf, stacksOf, stateOf } from "./stacks";

type Props = OnStage & { seat: number };

export function City({ stage, seat }: Props) {
  const [city, occupant] = [stage.game.value.cities[seat], stage.seats.value[seat]];
  const board = city && stage.components.cities[city.board];
  if (!city || !occupant || !board) return null;
  const personal = stage.cardIndex.name(board.personal);
  const stock = stockOf(city);
  const { storage } = perksOf(city);
  return (
    <section
      class="pr-city"
      data-guide="city"
      data-colour={occupant.colour}
      aria-label={translated(board, "name")}
    >
      <header>
        <Emblem colour={occupant.colour} />
        <h2 class="one-line">
          <bdi>{translated(board, "name")}</bdi>
        </h2>
        <span class="one-line" {...tip(t("personalHint", { building: personal }))}>
          {t("personal", { building: personal })}
        </span>
      </header>
      <Buildings stage={stage} seat={seat} />
      <div class="pr-city-board">
        <div class="pr-store" data-guide="stock" {...place(`stock/${seat}`)}>
          {GOODS.map((good) => (
            <span key={good} {...tip(good === "gold" ? t("measure-gold") : t("stores", { limit: storage }))}>
              <LandedChip of={good} value={stock[good]} />
              <small aria-hidden="true">
                {t(`measure-${good}`)}
                {good !== "gold" && ` ≤ ${storage}`}
              </small>
            </span>
          ))}
        </div>
        <div>
          {TRACKS.map((track) => (
            <Gauge key={track} stage={stage} track={track} value={stock[track]} />
          ))}
        </div>
      </div>
      <Perks city={city} />
    </section>
  );
}

/** The picture, in which each building opens its card. The Senate cards that lie in the city are in its corner. */
function Buildings({ stage, seat }: Props) {
  const city = stage.game.value.cities[seat];
  const favours = city ? stacksOf(stage.cardIndex, city).filter(({ face }) => face.deck === "senate") : [];
  function button({ card, activated }: Standing, content: ComponentChildren, index: number, copies = 1) {
    const stack = { card, activated, copies, face: stage.cardIndex.face(card) };
    return (
      <button
        key={card}
        type="button"
        data-standing={card}
        data-state={stateOf(stack)}
        tabIndex={index === 0 ? 0 : -1}
        onClick={() => (stage.openCard.value = card)}
        {...tip(aboutStack(stack))}
      >
        {content}
        <span class="pr-site-name" aria-hidden="true">
          <bdi class="one-line">{stage.cardIndex.name(card)}</bdi>
          <b>{worthOf(stack)}</b>
        </span>
        <span class="visually-hidden">{aboutStack(stack)}</span>
      </button>
    );
  }
  return (
    <fieldset class="pr-city-land" aria-label={t("cityCards")}>
      <CityPicture stage={stage} seat={seat} around={button} places={`site/${seat}`}>
        <span class="pr-favours" data-category="senate">
          {favours.map((stack) => button(stack, null, 1, stack.copies))}
        </span>
      </CityPicture>
    </fieldset>
  );
}

function worthOf({ face, copies }: Stack): string {
  return `${prestigeOf(face) ?? ""}${copies > 1 ? ` ×${copies}` : ""}`;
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
