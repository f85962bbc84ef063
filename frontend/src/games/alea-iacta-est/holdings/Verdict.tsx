import { figure, labelled, listOf } from "../../../i18n/format";
import type { Result } from "../../../net/types.gen";
import { byRank, levelWithResigned } from "../../../table/ranking";
import { SeatName } from "../../../ui/pieces/Emblem";
import { cardEffect, cardName } from "../pieces/card-texts";
import type { OnStage } from "../stage";
import { t } from "../texts/en.ftl";
import { Holdings } from "./Holdings";

/** Each player's best housing and what their Senate cards paid, best player first. */
export function Verdict({ stage, result }: OnStage & { result: Result }) {
  const { players } = stage.game.value;
  const { resigned } = stage.play.state.value.table;

  const ranked = byRank(result, players).map(([seat, { sheet }]) => ({
    sheet,
    seat,
    rank: result.ranks[seat] ?? 0,
  }));
  const contenders = ranked.filter(({ seat }) => !levelWithResigned(result, resigned, seat));
  const ties = [...new Set(contenders.map(({ sheet }) => sheet.total))]
    .map((score) => ({ score, level: ranked.filter(({ sheet }) => sheet.total === score) }))
    .filter(({ level }) => level.length > 1);
  return (
    <div class="alea-verdict">
      {ties.map(({ score, level }) => (
        <Tie key={score} stage={stage} score={score} level={level} />
      ))}
      {ranked.map(({ sheet, seat }) => (
        <section key={seat}>
          <header>
            <SeatName seat={stage.seats.value[seat]} />
            <b>{figure(sheet.total)}</b>
          </header>
          <Holdings stage={stage} seat={seat} />
          <dl>
            {Object.entries(sheet.cards).map(([id, points]) => (
              <div key={id}>
                <dt>
                  <b>{labelled(<bdi>{cardName(stage.components, id)}</bdi>, "")}</b>{" "}
                  {cardEffect(stage.components, id)}
                </dt>
                <dd>{points}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}

function Tie({ stage, score, level }: OnStage & { score: number; level: { seat: number; rank: number }[] }) {
  const worths = level.map(({ seat }) => (
    <span key={seat}>
      <SeatName seat={stage.seats.value[seat]} />
      &nbsp;{stage.game.value.tie_breaks?.[seat]}
    </span>
  ));
  const shared = new Set(level.map(({ rank }) => rank)).size < level.length;
  return (
    <p class="alea-tie warning">
      {t("tie", { score, worths: listOf(worths) })} {shared && t("tieShared")}
    </p>
  );
}
