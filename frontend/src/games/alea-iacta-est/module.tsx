/** What the table's frame gets from this game: its rules page, its wording and its scene. */

import type { GameModule } from "../../table/game";
import { sceneFrom } from "../../table/scene/stage";
import { AsText } from "./as-text/AsText";
import { Board } from "./Board";
import { cues } from "./cues";
import { Help } from "./help/Help";
import { Summary } from "./holdings/Summary";
import { Verdict } from "./holdings/Verdict";
import { ART } from "./pieces/art";
import { Controls, prompt } from "./prompt";
import { createStage, sheetOf } from "./stage";
import { t } from "./texts/en.ftl";
import { t as refusals } from "./texts/refusals/en.ftl";
import type { Types } from "./types.gen";
import { describe } from "./wording/log";
import { motives, wordAction, wordGain } from "./wording/moves";

export const aleaIactaEst: GameModule<Types> = {
  rules: (components) => <Help components={components} />,
  refusal: (reason, params) => refusals.find(`refusal-${reason}`, params as Record<string, number>),
  categories() {
    return {
      provinces: { label: t("category-provinces"), icon: ART.province },
      patricians: { label: t("category-patricians"), icon: ART.patrician },
      fortuna: { label: t("category-fortuna"), icon: ART.fortuna },
      chips: { label: t("category-chips"), icon: ART.chip },
      senate: { label: t("category-senate"), icon: ART.card },
    };
  },
  wordAction,
  wordGain,
  motives,
  planning: {
    decisions: () => ({
      province: { title: t("plan-province"), changed: t("plan-changed") },
      patrician: { title: t("plan-patrician"), changed: t("plan-changed") },
    }),
  },
  createScene: sceneFrom(createStage, {
    Board,
    AsText,
    Controls,
    Summary,
    Verdict,
    prompt,
    describe,
    cues,
    score: (stage, seat) => sheetOf(stage, seat)?.total ?? 0,
    showTime: ({ animations }) => animations.showTime(),
  }),
};
