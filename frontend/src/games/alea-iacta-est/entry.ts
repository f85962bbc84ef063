/** What the home page knows of this game, and how its other code is loaded. */

import type { GameEntry } from "../../table/game";
import { Cover } from "./Cover";
import { t } from "./texts/entry/en.ftl";

export const aleaIactaEst: GameEntry = {
  id: "alea-iacta-est",
  texts: () => ({ title: t("title"), blurb: t("blurb"), options: {} }),
  Cover,
  effort: { minutes: [45, 75], difficulty: "medium" },
  load: async () => (await import("./module")).aleaIactaEst,
  lessons: { seats: 4, load: async () => (await import("./lessons/course")).course },
};
