import { sameJson } from "../../../table/scene/same-json";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { focusQuestion } from "../moves/keyboard";
import { inWords } from "../pieces/amounts";
import { Chips } from "../pieces/Chips";
import { Labelled } from "../pieces/Spoken";
import type { OnStage } from "../state/stage";
import { t } from "../texts/en.ftl";

/** Buys what a card in hand lacks, if that can be bought. */
export function BuyButton({ stage, piece, card }: OnStage & { piece: string; card: string }) {
  const prospect = stage.own.value?.prospects[card];
  if (prospect?.type !== "short" || !prospect.offer) return null;
  const { purchase, price } = prospect.offer;
  return (
    <button
      type="button"
      class="pr-status pr-buy"
      {...suggestedIf(sameJson(purchase, stage.play.suggested.value))}
      onClick={() => stage.choice.buyFor(piece, card, purchase).then(focusQuestion)}
    >
      <Labelled
        label={t("buyToPlay", {
          goods: inWords(prospect.missing),
          price: inWords(price),
          card: stage.cardIndex.name(card),
        })}
      >
        <span>{t("buy", { goods: <Chips of={prospect.missing} /> })}</span>
        <Chips of={price} sign={-1} />
      </Labelled>
    </button>
  );
}
