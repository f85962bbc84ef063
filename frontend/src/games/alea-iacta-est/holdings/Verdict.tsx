import type { Result } from "../../../net/types.gen";
import { SeatName } from "../../../ui/Emblem";
import { cardEffect, cardName } from "../pieces/card-texts";
import type { OnStage } from "../stage";
import { t } from "../texts";
import { Estate } from "./Estate";

/** Each player's best housing and what their Senate cards paid, best player first. */
export function Verdict({ stage, result }: OnStage & { result: Result }) {
  const { players, tie_breaks } = stage.game.value;
  const ranked = players
    .map(({ sheet }, seat) => ({ sheet, seat, rank: result.ranks[seat] ?? 0 }))
    .sort((a, b) => a.rank - b.rank);
  return (
    <div class="alea-verdict">
      {ranked.map(({ sheet, seat }) => (
        <section key={seat}>
          <header>
            <SeatName seat={stage.seats.value[seat]} />
            <b>{sheet.total}</b>
          </header>
          <Estate stage={stage} seat={seat} />
          <dl>
            {Object.entries(sheet.cards).map(([id, points]) => (
              <div key={id}>
                <dt>
                  <b>{cardName(id)}:</b> {cardEffect(stage.components, id)}
                </dt>
                <dd>{points}</dd>
              </div>
            ))}
          </dl>
          {result.scores.filter((score) => score === sheet.total).length > 1 && (
            <p class="warning">{t().tie(tie_breaks?.[seat] ?? 0)}</p>
          )}
        </section>
      ))}
    </div>
  );
}
