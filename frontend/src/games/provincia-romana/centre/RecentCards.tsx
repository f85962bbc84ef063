/** The cards that were played last, and by whom. */

import { labelled } from "../../../i18n/format";
import { SeatName } from "../../../ui/pieces/Emblem";
import { Card } from "../cards/Card";
import { cardInWords } from "../cards/effects";
import { PieceButton } from "../pieces/PieceButton";
import type { OnStage } from "../state/stage";
import { t } from "../texts/en.ftl";

export function RecentCards({ stage }: OnStage) {
  if (stage.recent.value.length === 0) return null;
  return (
    <ul class="pr-row pr-recent" aria-label={t("justPlayed")}>
      {stage.recent.value.map(({ key, seat, card }, index) => {
        const [face, player] = [stage.cardIndex.face(card), stage.seats.value[seat]];
        return (
          <li key={key}>
            <PieceButton
              id={`played-${key}`}
              first={index === 0}
              label={labelled(player?.name, cardInWords(face))}
              onClick={() => (stage.openCard.value = card)}
            >
              <Card face={face} />
            </PieceButton>
            <span class="pr-taker one-line" aria-hidden="true">
              <SeatName seat={player} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}
