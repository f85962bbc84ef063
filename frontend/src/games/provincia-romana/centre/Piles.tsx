/** The three piles with their action markers, and the supply. */

import { labelled } from "../../../i18n/format";
import { place } from "../../../table/animation/cues";
import { DECK_ORDER } from "../card-index";
import { Back } from "../cards/Card";
import { actionLabel } from "../moves/action-words";
import { MATERIALS } from "../pieces/amounts";
import { Chip } from "../pieces/Chips";
import { PieceButton } from "../pieces/PieceButton";
import type { OnStage } from "../state/stage";
import { t } from "../texts/en.ftl";
import type { Deck } from "../types";
import type { Action, Public } from "../types.gen";

export function Piles({ stage }: OnStage) {
  const game = stage.game.value;
  return (
    <div class="pr-piles" data-guide="piles">
      <ul aria-label={t("piles")}>
        {DECK_ORDER.map((deck, index) => {
          const markers = game.piles[deck]?.markers ?? 0;
          const deal: Action = { type: "choose_pile", deck };
          const offer = stage.choice.offer(`pile-${deck}`, deal);
          const name = offer.lit ? actionLabel(deal, stage.play.state.value) : t(`deck-${deck}`);
          return (
            <li key={deck} class="pr-pile" data-spent={markers === 0 || undefined}>
              <PieceButton {...offer} first={index === 0} label={labelled(name, aboutPile(game, deck))}>
                <Back deck={deck} />
              </PieceButton>
              <span aria-hidden="true">{t(`deck-${deck}`)}</span>
              <Markers left={markers} of={stage.components.draft.markers} />
            </li>
          );
        })}
      </ul>
      <p class="pr-supply" {...place("supply")}>
        {t("supply")}
        {MATERIALS.map((material) => (
          <Chip key={material} of={material} value={game.supply[material] ?? 0} />
        ))}
      </p>
    </div>
  );
}

export function aboutPile({ piles }: Public, deck: Deck): string {
  const { cards = 0, discards = 0, markers = 0 } = piles[deck] ?? {};
  return `${t(`deckHint-${deck}`)} ${t("pile", { cards, discards, markers })}`;
}

export function Markers({ left, of }: { left: number; of: number }) {
  return (
    <span class="pr-markers">
      {Array.from({ length: of }, (_, index) => (
        <i key={index} data-there={index < left || undefined} />
      ))}
    </span>
  );
}
