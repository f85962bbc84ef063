/** Everything that the table page needs of Provincia Romana. It is loaded when a table is opened. */

import type { GameModule } from "../../table/game";
import { sceneFrom } from "../../table/scene/stage";
import { AsText } from "./as-text/AsText";
import { Board } from "./board/Board";
import { Summary } from "./city/Summary";
import { cues } from "./cues";
import { categories } from "./end/categories";
import { FinalCities } from "./end/FinalCities";
import { help } from "./help/help";
import { describe } from "./log/describe";
import { motives, wordAction, wordGain } from "./moves/action-words";
import { planning } from "./moves/planning";
import { Controls, prompt } from "./moves/prompt";
import { refusal } from "./moves/refusals";
import { createStage } from "./state/stage";
import type { Types } from "./types.gen";

const FIGHT_MS = 7000;

export const provinciaRomana: GameModule<Types> = {
  rules: help,
  refusal,
  categories,
  wordAction,
  wordGain,
  motives,
  planning,
  createScene: sceneFrom(createStage, {
    Board,
    AsText,
    Controls,
    Summary,
    Verdict: FinalCities,
    prompt,
    describe,
    cues,
    score: (stage, seat) => stage.game.value.cities[seat]?.prestige ?? 0,
    showTime: (stage) => (stage.fight.value ? FIGHT_MS : 0),
  }),
};
