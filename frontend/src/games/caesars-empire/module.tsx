import type { ComponentChildren } from "preact";
import type { GameModule, Scene } from "../../table/game";
import { Button } from "../../ui/controls/Button";
import { t as ui } from "../../ui/texts/en.ftl";
import { AsText } from "./AsText";
import { ART, TREASURES } from "./art";
import { Board } from "./Board";
import { help } from "./help/pages";
import { Summary } from "./holdings/Summary";
import { Verdict } from "./holdings/Verdict";
import { cityOf } from "./ledger";
import { describe } from "./log";
import { type OnStage, type Stage, setStage } from "./stage";
import { capitalOf, t } from "./texts";
import type { CaesarPlay, Types } from "./types";
import { motives, wayLetter, wordAction, wordGain } from "./wording";

export const caesarsEmpire: GameModule<Types> = {
  rules: help,
  refusal(reason, params, components) {
    const sentences: Record<string, string> = {
      ...t().refusals(capitalOf(components)),
      too_few_roads: t().tooFewRoads(Number(params.needed), Number(params.left)),
    };
    return sentences[reason];
  },
  categories() {
    const names = t().categories;
    return {
      ways: { label: names.ways, icon: ART.way },
      cities: { label: names.cities, icon: ART.city },
      different_goods: { label: names.different_goods, icon: ART.treasure },
      same_goods: { label: names.same_goods, icon: TREASURES.oil },
      gold: { label: names.gold, icon: TREASURES.gold },
      roads_left: { label: names.roads_left, icon: ART.road },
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
  if (draft.choice.value) return t().prompts.chooseWay(capitalOf(stage.components));
  if (plan)
    return (
      <>
        {t().prompts.build(atlas.site(cityOf(plan)).name, plan.preview.roads)}
        <span class="visually-hidden"> {t().prompts.enterAgain}</span>
      </>
    );
  if (draft.reachable.value.size) return t().prompts.chooseCity;
  if (game.value.ways) return t().prompts.choosingWay(capitalOf(stage.components));
  return t().prompts.citiesLeft(atlas.cities.length - game.value.claims.length);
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
          ? t().scoreWay(wayLetter(action.way))
          : action.type === "build"
            ? t().build
            : t().scoreTraced}
      </Button>
      {action.type === "build" && <Button onClick={draft.clear}>{ui("cancel")}</Button>}
    </>
  );
}
