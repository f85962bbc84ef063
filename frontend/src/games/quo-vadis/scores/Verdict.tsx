/** Explains the final score and its tie-breaks. */

import { listOf } from "../../../i18n/format";
import type { Result } from "../../../net/types.gen";
import { byRank, levelWithResigned, winnersOf } from "../../../table/ranking";
import type { OnStage, Stage } from "../state/stage";
import { t } from "../texts/table/en.ftl";
import { placesOf } from "./senate-places";
import "./verdict.css";

const TIE_TEXTS = { arrival: "arrival", last_senate: "seated", earlier_senate: "seatedEarlier" } as const;

/** Whether a seat's score is in a tie. That of a seat without a senator in the Senate may only look so. */
export function contends({ game }: Stage, seat: number): boolean {
  return game.value.ties.some(({ first, second }) => seat === first || seat === second);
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
  const rule = election
    ? t("verdict-election")
    : last.senate.length > 0
      ? t("verdict-single")
      : t("verdict-emptySenate");
  const ties = game.value.ties.flatMap(({ first, second, settled_by: by }) => {
    if (levelWithResigned(result, resigned, first)) return [];
    // A result stands under the rules that it was played by, which may have had fewer tie-breaks.
    const how = by && ranks[first] !== ranks[second] ? TIE_TEXTS[by] : "shared";
    return [t(`tie-${how}`, { first: who(first), second: who(second) })];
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
