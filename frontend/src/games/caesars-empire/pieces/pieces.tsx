/** The game's pieces as they appear off the map: in cards, the log and the score. */

import { explained, tip } from "../../../ui/feedback/Tip";
import { Icon } from "../../../ui/Icon";
import { Emblem } from "../../../ui/pieces/Emblem";
import type { CitySite } from "../map/layout/layout";
import type { OnStage } from "../stage";
import { t } from "../texts/en.ftl";
import type { Treasure } from "../types.gen";
import { payoutInWords } from "../wording/sentences";
import { TREASURES } from "./art";
import { tinted } from "./regions";
import "./pieces.css";

export function Token({ treasure }: { treasure: Treasure }) {
  const name = t(`treasure-${treasure}`);
  return (
    <span class="ce-token" data-treasure={treasure} {...tip(name)}>
      <Icon art={TREASURES[treasure]} size="78%" label={name} />
    </span>
  );
}

type CityProps = { city: Pick<CitySite, "name" | "region" | "value">; spare?: boolean };

/** A spare city is one that does not score. */
export function CityToken({ city: { name, region, value }, spare }: CityProps) {
  const words = t(spare ? "spareCityToken" : "cityToken", { city: name, region: region.name, value });
  return (
    <span class={`ce-city-token ${spare ? "ce-spare" : ""}`} style={tinted(region)} {...explained(words)}>
      <Icon art={region.emblem} size="1em" />
      {value}
    </span>
  );
}

/** What a way home pays, to those who get anything. */
export function Payout({ stage, points }: OnStage & { points: number[] }) {
  return (
    <span class="ce-payout">
      <span class="visually-hidden">{payoutInWords(stage, points)}</span>
      {stage.seats.value.map(
        ({ colour, name }, seat) =>
          Boolean(points[seat]) && (
            <span key={colour} data-colour={colour} aria-hidden {...tip(<bdi>{name}</bdi>)}>
              <Emblem colour={colour} />+{points[seat]}
            </span>
          ),
      )}
    </span>
  );
}
