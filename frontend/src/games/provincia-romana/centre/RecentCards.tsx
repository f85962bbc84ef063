import { SeatName } from "../../../ui/pieces/Emblem";
import { Card } from "../cards/Card";
import { readOut } from "../cards/effects";
import { Piece } from "../pieces/PieceButton";
import type { OnStage } from "../state/stage";
import { t } from "../texts/en.ftl";
import { labelled } from "../texts/lists";

export function Lately({ stage }: OnStage) {
  if (stage.lately.value.length === 0) return null;
  return (
    <ul class="pr-row pr-lately" aria-label={t("justPlayed")}>
      {stage.lately.value.map(({ key, seat, card }, index) => {
        const [face, player] = [stage.catalogue.face(card), stage.seats.value[seat]];
        return (
          <li key={key}>
            <Piece
              id={`played-${key}`}
              first={index === 0}
              label={labelled(player?.name, readOut(face))}
              onClick={() => (stage.inspected.value = card)}
            >
              <Card face={face} />
            </Piece>
            <span class="pr-taker one-line" aria-hidden="true">
              <SeatName seat={player} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}
