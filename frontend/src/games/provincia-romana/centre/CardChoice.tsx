import { labelled } from "../../../i18n/format";
import { Card } from "../cards/Card";
import { cardInWords } from "../cards/effects";
import { rowOf } from "../cards/row";
import { inWords } from "../pieces/amounts";
import { Chip } from "../pieces/Chips";
import { PieceButton } from "../pieces/PieceButton";
import type { OnStage } from "../state/stage";
import { t } from "../texts/en.ftl";
import type { Action } from "../types.gen";

/** The buildings that may be activated or must fall, and the card that would save them. */
export function CardChoice({ stage, actions }: OnStage & { actions: Action[] }) {
  const price = stage.components.activation_prestige;
  return (
    <ul class="pr-row pr-offer" {...rowOf(actions.length)}>
      {actions.map((action, index) => {
        if (action.type !== "give_up" && action.type !== "protect" && action.type !== "activate") return null;
        const { card, activated } =
          action.type === "give_up" ? action.building : { ...action, activated: false };
        const face = stage.cardIndex.face(card);
        const costs = action.type === "activate" && price > 0;
        const move = costs
          ? t("activateFor", { price: inWords({ prestige: price }) })
          : t(`verb-${action.type}`);
        return (
          <li key={`${card}-${activated}`} data-card={card}>
            <PieceButton
              {...stage.choice.offer(`${action.type}-${card}-${activated}`, action)}
              first={index === 0}
              label={labelled(move, cardInWords(face, activated ? t("state-activated") : undefined))}
              hint={cardInWords(face)}
            >
              <Card face={face} />
            </PieceButton>
            <span
              class="pr-status"
              data-prospect={action.type === "give_up" ? "short" : "ready"}
              aria-hidden="true"
            >
              {t(`offer-${action.type}`)}
              {costs && <Chip of="prestige" value={-price} />}
              {activated && ` (${t("state-activated")})`}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
