/** Explains the final score and its tie-breaks. */

import { listOf } from "../../../i18n/format";
import type { Result } from "../../../net/types.gen";
import { byRank, winnersOf } from "../../../table/ranking";
import type { OnStage, Stage } from "../state/stage";
import { t } from "../texts/table/en.ftl";
import { placesOf } from "./senate-places";
import "./verdict.css";
import { levelWithResigned } from "../../../table/ranking";

/** Whether a seat's place was decided by laurels, and not by its having no senator in the Senate. */
export function contends({ game }: Stage, seat: number): boolean {
  const { reckonings } = game.value;
  return reckonings.some(({ senate }) => senate.includes(seat));
}

export function Verdict({ stage, result }: OnStage & { result: Result }) {
  const { game, who } = stage;
  const { reckonings } = game.value;
  const last = reckonings.at(-1);
  if (!last) return null;
  const { scores, ranks } = result;
  const { resigned } = stage.play.state.value.table;

  const election = reckonings.length > 1;
  const ranked = byRank(result, scores).map(([seat]) => seat);
  const outside = ranked.filter((seat) => !last.senate.includes(seat));
  function tieBreak(seat: number, next: number) {
    if (ranks[seat] === ranks[next]) return "shared";
    if (outside.includes(seat)) return "seatedEarlier";
    return outside.includes(next) ? "seated" : "arrival";
  }
  const rule = election
    ? t("verdict-election")
    : last.senate.length > 0
      ? t("verdict-single")
      : t("verdict-emptySenate");
  const ties = ranked.flatMap((seat, index) => {
    const next = ranked[index + 1];
    const tied =
      next !== undefined && scores[seat] === scores[next] && contends(stage, election ? seat : next);
    if (!tied || levelWithResigned(result, resigned, seat)) return [];
    return [t(`tie-${tieBreak(seat, next)}`, { first: who(seat), second: who(next) })];
  });
  return (
    <>
      <p>
        {last.filled ? t("verdict-filled") : t("verdict-stalled")}{" "}
        {winnersOf(result).length > 0 ? rule : t("verdict-nobody")}{" "}
        {!election &&
          last.senate.length > 0 &&
          outside.length > 0 &&
          t("verdict-outside", { who: listOf(outside.map(who)), many: outside.length })}
      </p>
      {ties.map((sentence, index) => (
        <p key={index}>{sentence}</p>
      ))}
      <table class="qv-verdict">
        <thead>
          <tr>
            <td />
            <th scope="col">{t("verdict-places")}</th>
            {reckonings.map((_, index) => (
              <th key={index} scope="col">
                {election ? t("verdict-game", { n: index + 1 }) : t("verdict-laurels")}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranked.map((seat) => (
            <tr key={seat}>
              <th scope="row">{who(seat)}</th>
              <td>{placesOf(last.senate, seat).join(" · ") || "–"}</td>
              {reckonings.map(({ laurels, banked }, index) => (
                <td key={index}>
                  {banked[seat] === laurels[seat] ? (
                    laurels[seat]
                  ) : (
                    <s role="img" aria-label={t("verdict-forfeited", { n: laurels[seat] ?? 0 })}>
                      {laurels[seat]}
                    </s>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
