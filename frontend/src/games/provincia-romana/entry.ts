/** The game's entry in the registry: what the first page shows, and how to load the rest. */

import type { GameEntry } from "../../table/game";
import { Cover } from "./Cover";
import { t } from "./texts/entry/en.ftl";

export const provinciaRomana: GameEntry = {
  id: "provincia-romana",
  texts: () => ({ title: t("title"), blurb: t("blurb"), options: {} }),
  Cover,
  effort: { minutes: [75, 120], difficulty: "hard" },
  load: async () => (await import("./module")).provinciaRomana,
  lessons: { seats: 3, load: async () => (await import("./lessons/course")).course },
};
