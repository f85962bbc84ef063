/** What the home page knows of the example game, and how its other code is loaded. */

import type { GameEntry } from "../../table/game";
import { Cover } from "./Cover";
import { t } from "./texts/entry/en.ftl";

export const entry: GameEntry = {
  id: "micatio",
  texts: () => ({ title: t("title"), blurb: t("blurb"), options: { rounds: { label: t("rounds") } } }),
  Cover,
  load: async () => (await import("./module")).game,
  lessons: { seats: 2, load: async () => (await import("./lessons/course")).course },
};
