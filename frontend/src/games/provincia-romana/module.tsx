import type { GameModule, Scene } from "../../table/game";
import { AsText } from "./as-text/AsText";
import { Board } from "./board/Board";
import { Summary } from "./city/Summary";
import { categories, Verdict } from "./end/FinalCities";
import { help } from "./help/help";
import { describe } from "./log/describe";
import { motives, wordAction, wordGain } from "./moves/action-words";
import { Controls, prompt } from "./moves/prompt";
import { refusal } from "./moves/refusals";
import { setStage } from "./state/stage";
import type { ProvinciaPlay, Types } from "./types";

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
