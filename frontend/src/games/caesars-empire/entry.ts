/** What the home page knows of this game, and how its other code is loaded. */

import type { GameEntry } from "../../table/game";
import { Cover } from "./Cover";
import { t } from "./texts/entry/en.ftl";

export const caesarsEmpire: GameEntry = {
  id: "caesars-empire",
  texts: () => ({
    title: t("title"),
    blurb: t("blurb"),
    options: {
      all_treasures: { label: t("option-all_treasures-label"), hint: t("option-all_treasures-hint") },
      whole_regions: { label: t("option-whole_regions-label"), hint: t("option-whole_regions-hint") },
    },
  }),
  Cover,
  effort: { minutes: [30, 60], difficulty: "easy" },
  load: async () => (await import("./module")).caesarsEmpire,
  lessons: { seats: 3, load: async () => (await import("./lessons/course")).course },
};
