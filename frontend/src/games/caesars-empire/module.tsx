/** What the table's frame gets from this game: its rules page, its wording and its scene. */

import type { GameModule } from "../../table/game";
import { sceneFrom } from "../../table/scene/stage";
import { AsText } from "./as-text/AsText";
import { Board } from "./Board";
import { cues } from "./cues";
import { help } from "./help/help";
import { Summary } from "./holdings/Summary";
import { Verdict } from "./holdings/Verdict";
import { ART, TREASURES } from "./pieces/art";
import { Controls, prompt } from "./prompt";
import { createStage } from "./stage";
import { t } from "./texts/en.ftl";
import type { Types } from "./types.gen";
import { capitalOf } from "./wording/capital";
import { describe } from "./wording/log";
import { motives, wordAction, wordGain } from "./wording/moves";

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
  planning: { decisions: () => ({ city: { title: t("plan-city"), changed: t("plan-changed") } }) },
  createScene: sceneFrom(createStage, {
    Board,
    AsText,
    Controls,
    Summary,
    Verdict,
    prompt,
    describe,
    cues,
    score: ({ ownership }, seat) => ownership.value.holdings[seat]?.score ?? 0,
  }),
};
