/** How each player stands: during the game, and at its end. */

import { listOf } from "../../i18n/format";
import type { Result } from "../../net/types.gen";
import { Icon } from "../../ui/Icon";
import { roman } from "../../ui/roman";
import { explained, tip } from "../../ui/Tip";
import { ART, STANDING_ART } from "./art";
import { Senator } from "./pieces";
import { banked, type OnStage } from "./stage";
import { t } from "./texts/table";
import "./standing.css";

function placesOf(senate: (number | null)[], seat: number): string[] {
  return senate.flatMap((each, index) => (each === seat ? [roman(index + 1)] : []));
}

export function Summary({ stage, seat }: OnStage & { seat: number }) {
  const { committees, reserve, promises, variant } = stage.game.value;
  const colour = stage.seats.value[seat]?.colour;
  const places = placesOf(committees[stage.components.senate] ?? [], seat);
  const waiting = reserve[seat] ?? 0;
  return (
    <div class="qv-summary">
      <span {...explained(t().reserve(waiting))}>
        {colour && <Senator colour={colour} />} ×{waiting}
      </span>
      {places.length > 0 && (
        <span class="badge" {...tip(t().inSenate)}>
          <Icon art={ART.senate} label={t().inSenate} /> {places.join(" · ")}
        </span>
      )}
      {(["kept", "broken"] as const).map((standing) => {
        const number = promises.filter(
          (promise) => promise.by === seat && promise.standing === standing,
        ).length;
        return (
          number > 0 && (
            <span key={standing} data-standing={standing} {...tip(t().promises[standing])}>
              <span class="badge">
                <Icon art={STANDING_ART[standing]} label={t().promises[standing]} /> {number}
              </span>
            </span>
          )
        );
      })}
      {variant.games > 1 && <span class="hint">{t().banked(banked(stage, seat))}</span>}
    </div>
  );
}

/** Whether a seat's place was decided by laurels, and not by its having no senator in the Senate. */
export function contends({ game }: OnStage["stage"], seat: number): boolean {
  const { reckonings } = game.value;
  return reckonings.length > 1 || reckonings.some(({ senate }) => senate.includes(seat));
}

export function Verdict({ stage, result }: OnStage & { result: Result }) {
  const { game, who } = stage;
  const { reckonings } = game.value;
  const last = reckonings.at(-1);
  if (!last) return null;
  const { scores, ranks } = result;
  const say = t().verdict;
  const election = reckonings.length > 1;
  const ranked = ranks.map((_, seat) => seat).sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
  const outside = ranked.filter((seat) => !last.senate.includes(seat));
  const ties = ranked.flatMap((seat, index) => {
    const next = ranked[index + 1];
    const tied = next !== undefined && scores[seat] === scores[next] && contends(stage, next);
    if (!tied) return [];
    const sentence = ranks[seat] === ranks[next] ? say.shared : outside.includes(next) ? say.seated : say.tie;
    return [sentence(who(seat), who(next))];
  });
  return (
    <>
      <p>
        {last.filled ? say.filled : say.stalled}{" "}
        {election ? say.election : last.senate.length > 0 ? say.single : say.emptySenate}{" "}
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
