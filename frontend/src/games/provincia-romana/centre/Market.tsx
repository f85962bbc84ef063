/** The buttons that buy wood and stone. */

import { sameJson } from "../../../table/scene/same-json";
import { marketHall } from "../drawings/pictures";
import { inWords } from "../pieces/amounts";
import { Chip, Chips } from "../pieces/Chips";
import { PieceButton } from "../pieces/PieceButton";
import type { OnStage } from "../state/stage";
import { t } from "../texts/en.ftl";

export function Market({ stage }: OnStage) {
  const price = { gold: stage.components.material_price };
  const advised = stage.play.suggested.value;
  // A card's own button makes a purchase for it in one go, and is marked instead.
  const isForACard =
    !stage.play.past &&
    Object.values(stage.own.value?.prospects ?? {}).some(
      (prospect) => prospect.type === "short" && prospect.offer && sameJson(prospect.offer.purchase, advised),
    );
  return (
    <section class="pr-market" data-guide="market">
      <img class="pr-market-hall" src={marketHall()} alt="" />
      <h2>{t("market")}</h2>
      {(["wood", "stone"] as const).map((material) => (
        <PieceButton
          key={material}
          {...stage.choice.offer(`buy-${material}`, { type: "buy", wood: 0, stone: 0, [material]: 1 })}
          first
          suggested={advised?.type === "buy" && advised[material] > 0 && !isForACard}
          label={t("buyFor", { goods: inWords({ [material]: 1 }), price: inWords(price) })}
        >
          <Chips of={price} /> <span>→</span> <Chip of={material} value={1} />
        </PieceButton>
      ))}
    </section>
  );
}
