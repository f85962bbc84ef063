/** The game's part of the top line: what to do now, and the buttons that confirm or cancel a move. */

import type { ComponentChildren } from "preact";
import { Button } from "../../ui/controls/Button";
import { t as ui } from "../../ui/texts/en.ftl";
import { cityOf } from "./ownership";
import type { OnStage, Stage } from "./stage";
import { t } from "./texts/en.ftl";
import { capitalOf } from "./wording/capital";
import { wayLetter, wordAction } from "./wording/moves";

export function prompt(stage: Stage): ComponentChildren {
  const { layout, draft, game } = stage;
  const plan = draft.plan.value;
  if (draft.choice.value) return t("prompt-chooseWay", { rome: capitalOf(stage.components) });
  if (plan)
    return (
      <>
        {t("prompt-build", { city: layout.site(cityOf(plan)).name, n: plan.preview.roads })}
        <span class="visually-hidden"> {t("prompt-enterAgain")}</span>
      </>
    );
  if (draft.reachable.value.size) return t("prompt-chooseCity");
  if (game.value.ways) return t("prompt-choosingWay", { rome: capitalOf(stage.components) });
  return t("prompt-citiesLeft", { n: layout.cities.length - game.value.claims.length });
}

export function Controls({ stage: { draft, play } }: OnStage) {
  const action = draft.action.value;
  if (!action) return null;
  return (
    <>
      <Button
        tone="primary"
        data-confirm
        disabled={draft.tracing.value}
        aria-label={action.type === "build" ? wordAction(action, play.state.value) : undefined}
        onClick={draft.confirm}
      >
        {action.type === "choose_way"
          ? t("scoreWay", { letter: wayLetter(action.way) })
          : action.type === "build"
            ? t("build")
            : t("scoreTraced")}
      </Button>
      {action.type === "build" && <Button onClick={draft.clear}>{ui("cancel")}</Button>}
    </>
  );
}
