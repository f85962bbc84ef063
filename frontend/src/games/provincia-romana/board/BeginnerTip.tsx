/** A tip on the current phase, shown all through the first round and at the first fight. */

import { ruleValues } from "../help/rule-values";
import type { OnStage } from "../state/stage";
import type { Public } from "../types.gen";
import { t } from "./texts/en.ftl";

function topicOf({ round, phase, fights }: Public) {
  if (phase.type === "arming") return fights.length === 0 ? "fight" : null;
  if (round > 1 || phase.type === "over") return null;
  if (phase.type === "choosing" || phase.type === "picking") return "draft";
  return phase.type === "activating" ? "activate" : "play";
}

export function BeginnerTip({ stage }: OnStage) {
  const topic = topicOf(stage.game.value);
  if (!topic || stage.play.past) return null;
  return (
    <p class="pr-tip" data-primer>
      {t(`tip-${topic}`, ruleValues(stage.components))}
    </p>
  );
}
