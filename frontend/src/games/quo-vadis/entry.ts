/** What the home page and the lobby need from this game. */

import type { GameEntry } from "../../table/game";
import { Cover } from "./Cover";
import { t } from "./texts/entry/en.ftl";

export const quoVadis: GameEntry = {
  id: "quo-vadis",
  texts: () => ({
    title: t("title"),
    blurb: t("blurb"),
    options: {
      limited_rewards: { label: t("options-limited_rewards-label"), hint: t("options-limited_rewards-hint") },
      showing: { label: t("options-showing-label"), hint: t("options-showing-hint") },
      election: { label: t("options-election-label"), hint: t("options-election-hint") },
    },
  }),
  Cover,
  effort: { minutes: [30, 60], difficulty: "easy" },
  load: async () => (await import("./module")).quoVadis,
  lessons: { seats: 3, load: async () => (await import("./lessons/course")).course },
};
