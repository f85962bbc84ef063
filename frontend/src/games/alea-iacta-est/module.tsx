import type { GameModule, Scene } from "../../table/game";
import { ART } from "./art";
import { Board } from "./Board";
import { Help } from "./help/Help";
import { Summary } from "./holdings/Summary";
import { Verdict } from "./holdings/Verdict";
import { describe } from "./log";
import { Controls, prompt } from "./prompt";
import { refusals } from "./refusals";
import { setStage, sheetOf } from "./stage";
import { AsText } from "./text/AsText";
import { t } from "./texts";
import type { AleaPlay, Types } from "./types";
import { motives, wordAction, wordGain } from "./wording";

export const aleaIactaEst: GameModule<Types> = {
  rules: (components) => <Help components={components} />,
  refusal: (reason, params) => refusals()(params)[reason],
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
    asText: () => <AsText stage={stage} />,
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
