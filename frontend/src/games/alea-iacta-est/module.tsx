import cross from "icon:lucide/x";
import type { ComponentChildren } from "preact";
import type { GameModule, Scene } from "../../table/game";
import { Button } from "../../ui/Button";
import { t as ui } from "../../ui/texts";
import { ART, BUILDINGS } from "./art";
import { Board } from "./Board";
import { followKeyboard } from "./focus";
import { help } from "./help";
import { Summary } from "./holdings/Summary";
import { Verdict } from "./holdings/Verdict";
import { describe } from "./log";
import { Dice } from "./pieces/Die";
import { colourOf, type OnStage, type Stage, setStage, sheetOf } from "./stage";
import { t } from "./texts";
import type { AleaPlay, Types } from "./types";
import type { Building } from "./types.gen";
import { motives, prizeName, wordAction, wordGain } from "./wording";

export const aleaIactaEst: GameModule<Types> = {
  rules: help,
  refusal: (reason, params) => t().refusals(params)[reason],
  categories() {
    const names = t().categories;
    return {
      provinces: { label: names.provinces, icon: ART.province },
      patricians: { label: names.patricians, icon: ART.patrician },
      fortuna: { label: names.fortuna, icon: ART.fortuna },
      chips: { label: names.chips, icon: ART.chip },
      senate: { label: names.senate, icon: ART.card },
    };
  },
  wordAction,
  wordGain,
  motives,
  createScene,
};

function createScene(play: AleaPlay): Scene<Types> {
  const stage = setStage(play);
  return {
    board: () => <Board stage={stage} />,
    prompt: () => prompt(stage),
    controls: () => <Controls stage={stage} />,
    score: (seat) => sheetOf(stage, seat)?.total ?? 0,
    summary: (seat) => <Summary stage={stage} seat={seat} />,
    describe: (event) => describe(stage, event),
    verdict: (result) => <Verdict stage={stage} result={result} />,
    showTime: stage.spectacle.showTime,
    dispose() {
      stage.draft.dispose();
      stage.spectacle.dispose();
    },
  };
}

function prompt(stage: Stage): ComponentChildren {
  const { draft, game, mine } = stage;
  const { phase } = game.value;
  const { prompts } = t();
  if (phase.type === "over") return null;
  if (phase.seat !== mine.value?.seat) return t().waiting[phase.type];
  if (phase.type !== "placing") {
    const name = prizeName(draft.action.value, stage.play.state.value);
    return name ? prompts.take(name) : prompts[phase.type];
  }
  const plan = draft.plan.value;
  if (plan) {
    return prompts.place(
      <Dice colour={colourOf(stage, phase.seat)} faces={plan.dice} />,
      t().inside[plan.building],
    );
  }
  if (draft.menu.value.length) return prompts.choosePlacement;
  if (draft.onlyLatrine.value) return draft.mayReroll.value ? prompts.latrineOrReroll : prompts.onlyLatrine;
  if (!draft.faces.value.length) return prompts.chooseDice;
  if ((Object.keys(BUILDINGS) as Building[]).some(draft.accepts)) return prompts.chooseBuilding;
  return draft.mayReroll.value ? prompts.onlyReroll : prompts.noBuilding;
}

function Controls({ stage: { draft } }: OnStage) {
  const action = draft.action.value;
  if (!action && !draft.target.value && !draft.faces.value.length) return null;
  return (
    <>
      {action && (
        <Button tone="primary" data-confirm ref={followKeyboard} onClick={draft.confirm}>
          {action.type === "place" ? t().place : t().take}
        </Button>
      )}
      <Button icon={cross} label={ui().cancel} onClick={draft.clear} />
    </>
  );
}
