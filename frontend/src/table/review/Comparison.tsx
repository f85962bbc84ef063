import { percent } from "../../i18n/format";
import type { Decision, State } from "../../net/types.gen";
import type { GameModule, PlayState } from "../game";
import { edgeText } from "../hints/edge";
import { t } from "./texts/en.ftl";
import "./comparison.css";

type Props = { game: GameModule; decision: Decision; then: State | null };

/** Shows the move that was played and a better one, each with the chance of winning after it. */
export function Comparison({ game, decision: { played, better, chance, loss, edge }, then }: Props) {
  const rows = [
    { kind: "played", action: played, share: chance },
    { kind: "better", action: better, share: chance + loss },
  ] as const;
  return (
    <dl class="comparison">
      {rows.map(({ kind, action, share }) => (
        <div key={kind} class={kind}>
          <dt>{t(kind === "played" ? "played" : "better")}</dt>
          <dd>{then ? game.wordAction(action, then as PlayState) : "…"}</dd>
          <dd class="comparison-chance" title={t("chanceAfter")}>
            {t("about", { share: percent(share) })}
          </dd>
          {kind === "better" && edge && <dd class="comparison-reason">{edgeText(edge, game)}</dd>}
        </div>
      ))}
    </dl>
  );
}
