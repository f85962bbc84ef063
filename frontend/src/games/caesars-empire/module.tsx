import type { ComponentChildren } from "preact";
import type { GameModule, Scene } from "../../table/game";
import { Button } from "../../ui/controls/Button";
import { t as ui } from "../../ui/texts/en.ftl";
import { AsText } from "./AsText";
import { ART, TREASURES } from "./art";
import { Board } from "./Board";
import { capitalOf } from "./capital";
import { help } from "./help/pages";
import { Summary } from "./holdings/Summary";
import { Verdict } from "./holdings/Verdict";
import { cityOf } from "./ledger";
import { describe } from "./log";
import { type OnStage, type Stage, setStage } from "./stage";
import { t } from "./texts/en.ftl";
import type { CaesarPlay, Types } from "./types";
import { motives, wayLetter, wordAction, wordGain } from "./wording";

export const caesarsEmpire: GameModule<Types> = {
  rules: help,
  refusal: (reason, { needed, left }, components) =>
    t.find(`refusal-${reason}`, { rome: capitalOf(components), needed: Number(needed), left: Number(left) }),
  categories() {
    return {
      ways: { label: t("category-ways"), icon: ART.way },
      cities: { label: t("category-cities"), icon: ART.city },
      different_goods: { label: t("category-different_goods"), icon: ART.treasure },
      same_goods: { label: t("category-same_goods"), icon: TREASURES.oil },
      gold: { label: t("category-gold"), icon: TREASURES.gold },
      roads_left: { label: t("category-roads_left"), icon: ART.road },
    };
  },
  wordAction,
  wordGain,
  motives,
  createScene,
};

function createScene(play: CaesarPlay): Scene<Types> {
  const stage = setStage(play);
  return {
    board: () => <Board stage={stage} />,
    asText: () => <AsText stage={stage} />,
    prompt: () => prompt(stage),
    controls: () => <Controls stage={stage} />,
    score: (seat) => stage.ledger.value.holdings[seat]?.score ?? 0,
    summary: (seat) => <Summary stage={stage} seat={seat} />,
    describe: (event) => describe(stage, event),
    verdict: (result) => <Verdict stage={stage} result={result} />,
    dispose: stage.draft.dispose,
  };
}

function prompt(stage: Stage): ComponentChildren {
  const { atlas, draft, game } = stage;
  const plan = draft.plan.value;
  if (draft.choice.value) return t("prompt-chooseWay", { rome: capitalOf(stage.components) });
  if (plan)
    return (
      <>
        {t("prompt-build", { city: atlas.site(cityOf(plan)).name, n: plan.preview.roads })}
        <span class="visually-hidden"> {t("prompt-enterAgain")}</span>
      </>
    );
  if (draft.reachable.value.size) return t("prompt-chooseCity");
  if (game.value.ways) return t("prompt-choosingWay", { rome: capitalOf(stage.components) });
  return t("prompt-citiesLeft", { n: atlas.cities.length - game.value.claims.length });
}

function Controls({ stage: { draft, play } }: OnStage) {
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
