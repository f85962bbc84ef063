/** What the table's page needs of the example game. */

import dice from "icon:lucide/dice-5";
import hand from "icon:lucide/hand";
import type { GameModule } from "../../table/game";
import { sceneFrom } from "../../table/scene/stage";
import { Board } from "./Board";
import { createStage } from "./stage";
import { t } from "./texts/en.ftl";
import type { Types } from "./types.gen";

export const game: GameModule<Types> = {
  rules: (components) => <p>{t("rules", { most: components.fingers - 1 })}</p>,
  refusal: (reason, params) =>
    reason === "too_many_fingers" ? t("tooMany", { most: Number(params.most) }) : undefined,
  categories: () => ({ matches: { label: t("matches"), icon: dice } }),
  wordAction: (action) => t("hide", { n: action.fingers }),
  wordGain: () => null,
  motives: () => ({ score: t("motive-score") }),
  createScene: sceneFrom(createStage, {
    Board,
    AsText: ({ stage }) => <p>{t("roundsLeft", { n: stage.game.value.rounds_left })}</p>,
    Summary: ({ stage, seat }) => (stage.game.value.ready[seat] ? t("ready") : null),
    Verdict: () => <p>{t("verdict")}</p>,
    prompt: ({ play }) => (play.state.value.you.actions.length ? t("choose") : null),
    score: ({ game }, seat) => game.value.points[seat] ?? null,
    describe: (_, event) =>
      event.type === "hid"
        ? { icon: hand, text: t("hid", { n: event.fingers }) }
        : { icon: dice, text: t("rolled", { die: event.die }) },
  }),
};
