import { listOf } from "../../../i18n/format";
import type { Result } from "../../../net/types.gen";
import { byRank, winnersOf } from "../../../table/ranking";
import type { OnStage, Stage } from "../stage";
import { t } from "../texts/table";
import { placesOf } from "./senate";
import "./verdict.css";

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
  const say = t().verdict;
  const election = reckonings.length > 1;
  const ranked = byRank(result, scores).map(([seat]) => seat);
  const outside = ranked.filter((seat) => !last.senate.includes(seat));
  function tieBreak(seat: number, next: number) {
    if (ranks[seat] === ranks[next]) return say.shared;
    if (outside.includes(seat)) return say.seatedEarlier;
    return outside.includes(next) ? say.seated : say.tie;
  }
  const rule = election ? say.election : last.senate.length > 0 ? say.single : say.emptySenate;
  const ties = ranked.flatMap((seat, index) => {
    const next = ranked[index + 1];
    const tied =
      next !== undefined && scores[seat] === scores[next] && contends(stage, election ? seat : next);
    if (!tied) return [];
    return [tieBreak(seat, next)(who(seat), who(next))];
  });
  return (
    <>
      <p>
        {last.filled ? say.filled : say.stalled} {winnersOf(result).length > 0 ? rule : say.nobody}{" "}
        {!election && last.senate.length > 0 && outside.length > 0 && say.outside(listOf(outside.map(who)))}
      </p>
      {ties.map((sentence, index) => (
        <p key={index}>{sentence}</p>
      ))}
      <table class="qv-verdict">
        <thead>
          <tr>
            <td />
            <th scope="col">{say.places}</th>
            {reckonings.map((_, index) => (
              <th key={index} scope="col">
                {election ? say.game(index + 1) : say.laurels}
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
                    <s role="img" aria-label={`${laurels[seat]}, ${say.forfeited}`}>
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
