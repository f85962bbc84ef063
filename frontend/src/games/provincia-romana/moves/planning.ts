import type { GamePlanning } from "../../../table/game";
import type { Types } from "../types.gen";
import { t } from "./texts/en.ftl";

/** The words for the decisions that can be planned. */
export const planning: GamePlanning<Types> = {
  decisions: () => ({
    pick: { title: t("plan-pick") },
    pile: { title: t("plan-pile") },
    turn: { title: t("plan-turn"), changed: t("plan-turnChanged") },
    activation: { title: t("plan-activation"), changed: t("plan-activationChanged") },
  }),
};
