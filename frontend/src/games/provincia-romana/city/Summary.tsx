/** A city in one line, for the list of players. */

import { place } from "../../../table/animation/cues";
import { explained, tip } from "../../../ui/feedback/Tip";
import { Icon } from "../../../ui/Icon";
import { DECKS } from "../art";
import { GOODS } from "../pieces/amounts";
import { LandedChip } from "../pieces/Chips";
import type { OnStage } from "../state/stage";
import { t } from "../texts/en.ftl";
import { stockOf, TRACKS } from "./city-view";

type Props = OnStage & { seat: number };

/** A city's goods and tracks in one line. */
export function Stock({ stage, seat }: Props) {
  const city = stage.game.value.cities[seat];
  const stock = city && stockOf(city);
  return (
    <span class="pr-stock" {...place(`summary/${seat}`)}>
      {[...GOODS, ...TRACKS].map((asset) => (
        <span key={asset} {...tip(t(`measure-${asset}`))}>
          <LandedChip of={asset} value={stock?.[asset] ?? 0} />
        </span>
      ))}
    </span>
  );
}

export function Summary({ stage, seat }: Props) {
  const city = stage.game.value.cities[seat];
  if (!city) return null;
  const [buildingCards, senateCards] = city.hand;
  const inHand = t("inHand", { buildings: buildingCards, senate: senateCards });
  return (
    <div class="pr-summary">
      <Stock stage={stage} seat={seat} />
      <span class="pr-held" {...explained(inHand)}>
        <span data-deck="buildings">
          <Icon art={DECKS.buildings} size="0.8em" />
          {buildingCards}
        </span>
        <span data-deck="senate">
          <Icon art={DECKS.senate} size="0.8em" />
          {senateCards}
        </span>
      </span>
    </div>
  );
}
