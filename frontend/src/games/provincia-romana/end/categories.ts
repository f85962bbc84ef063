/** The categories of the final score. */

import { ART, DECKS, MEASURES } from "../art";
import { t } from "./texts/en.ftl";

export function categories() {
  return {
    buildings: { label: t("buildings"), icon: DECKS.buildings },
    activations: { label: t("activations"), icon: ART.activate },
    penalties: { label: t("penalties"), icon: ART.lost },
    gloria: { label: t("gloria"), icon: MEASURES.prestige },
    gold: { label: t("gold"), icon: MEASURES.gold },
  };
}
