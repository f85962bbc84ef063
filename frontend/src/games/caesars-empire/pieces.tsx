/** The game's pieces as they appear off the map: in cards, the log and the score. */

import { Emblem } from "../../ui/Emblem";
import { Icon } from "../../ui/Icon";
import { tip } from "../../ui/Tip";
import { regionEmblem, TREASURES } from "./art";
import type { OnStage } from "./stage";
import { t } from "./texts";
import type { City, Treasure } from "./types.gen";
import "./pieces.css";

export function Token({ treasure }: { treasure: Treasure }) {
  const name = t().treasures[treasure];
  return (
    <span class="ce-token" data-treasure={treasure} {...tip(name)}>
      <Icon art={TREASURES[treasure]} size="78%" label={name} />
    </span>
  );
}

export function CityToken({ city, spare }: { city: City; spare?: boolean }) {
  return (
    <span class={`ce-city-token ${spare ? "ce-spare" : ""}`} data-region={city.region} {...tip(city.name)}>
      <Icon art={regionEmblem(city.region)} size="1em" label={city.name} />
      {city.value}
    </span>
  );
}

/** What a way home pays, to those who get anything. */
export function Payout({ stage, points }: OnStage & { points: number[] }) {
  return (
    <span class="ce-payout">
      {stage.seats.value.map(
        ({ colour, name }, seat) =>
          Boolean(points[seat]) && (
            <span key={colour} data-colour={colour} {...tip(<bdi>{name}</bdi>)}>
              <Emblem colour={colour} />
              <bdi class="visually-hidden">{name}</bdi>+{points[seat]}
            </span>
          ),
      )}
    </span>
  );
}
