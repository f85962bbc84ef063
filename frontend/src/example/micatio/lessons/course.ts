/** The lessons of the example game's guide. */

import { type Course, happened } from "../../../table/lessons/course";
import type { Types } from "../types.gen";
import { t } from "./texts/en.ftl";

export const course: Course<Types, "first_hand" | "die"> = {
  words: () => ({
    first_hand: [t("first_hand-title"), t("first_hand-text")],
    die: [t("die-title"), t("die-text")],
  }),
  steps: [{ id: "first_hand", at: () => "[data-hand]", until: (now) => happened(now, "hid").length > 0 }],
  asides: [{ id: "die", when: (now) => happened(now, "rolled").length > 0 }],
};
