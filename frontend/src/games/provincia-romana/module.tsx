import type { GameModule, Scene } from "../../table/game";
import { AsText } from "./AsText";
import { Board } from "./Board";
import { Summary } from "./city/Summary";
import { help } from "./help/help";
import { describe } from "./log";
import { Controls, prompt } from "./prompt";
import { refusal } from "./refusals";
import { setStage } from "./stage";
import type { ProvinciaPlay, Types } from "./types";
import { categories, Verdict } from "./Verdict";
import { motives, wordAction, wordGain } from "./wording";

const FIGHT_MS = 7000;

export const provinciaRomana: GameModule<Types> = {
  rules: help,
  refusal,
  categories,
  wordAction,
  wordGain,
  motives,
  createScene,
};

function createScene(play: ProvinciaPlay): Scene<Types> {
  const stage = setStage(play);
  return {
    board: () => <Board stage={stage} />,
    asText: () => <AsText stage={stage} />,
    prompt: () => prompt(stage),
    controls: () => <Controls stage={stage} />,
    score: (seat) => stage.game.value.cities[seat]?.prestige ?? 0,
    summary: (seat) => <Summary stage={stage} seat={seat} />,
    describe: (event) => describe(stage, event),
    verdict: (result) => <Verdict stage={stage} result={result} />,
    showTime: () => (stage.fight.value ? FIGHT_MS : 0),
    dispose: stage.dispose,
  };
}
