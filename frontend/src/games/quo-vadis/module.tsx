/** What the table page needs from this game. It is loaded when a table opens. */

import type { GameModule } from "../../table/game";
import { sceneFrom } from "../../table/scene/stage";
import { ART } from "./art";
import { Board } from "./Board";
import { Controls, prompt } from "./Controls";
import { cues } from "./cues";
import { AsText } from "./descriptions/AsText";
import { motives, wordAction, wordGain } from "./descriptions/hints";
import { describe } from "./descriptions/log";
import { Help } from "./help/Help";
import { refusal } from "./labels/refusals";
import { planning } from "./offers/StandingPrices";
import { ChatCards } from "./panels/ChatCards";
import { Summary } from "./scores/Summary";
import { contends, Verdict } from "./scores/Verdict";
import { createStage, type Stage } from "./state/stage";
import { banked, worth } from "./state/view";
import { t } from "./texts/table/en.ftl";
import type { Types } from "./types.gen";

export const quoVadis: GameModule<Types> = {
  rules: (components, options) => <Help components={components} options={options} />,
  refusal,
  categories: () => ({
    paths: { label: t("categories-paths"), icon: ART.laurels },
    votes: { label: t("categories-votes"), icon: ART.vote },
    deals: { label: t("categories-deals"), icon: ART.deal },
    forfeited: { label: t("categories-forfeited"), icon: ART.senate },
  }),
  wordAction,
  wordGain,
  motives,
  planning,
  awaitsVote: ({ game, you }) => game.talks.motion?.asked.some((seat) => seat === you.seat) ?? false,
  createScene: sceneFrom(createStage, {
    Board,
    AsText,
    Controls,
    Summary,
    Verdict,
    prompt,
    describe,
    score,
    contends,
    cues,
    cards: (stage) => ({
      content: stage.chatApart.value && <ChatCards stage={stage} />,
      waiting: stage.received.value.length,
    }),
  }),
};

function score(stage: Stage, seat: number): number | null {
  if (stage.game.value.phase.type === "recalling") return banked(stage, seat);
  const own = stage.own.value;
  return own?.seat === seat ? worth(own.purse) + banked(stage, seat) : null;
}
