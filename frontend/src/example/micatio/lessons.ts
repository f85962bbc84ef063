import { translated } from "../../i18n/language";
import { type Course, happened, type Words } from "../../table/lessons/course";
import type { Types } from "./types";

type LessonId = "first_hand" | "die";

const words = translated<Record<LessonId, Words>>({
  en: {
    first_hand: ["Your hand", "Choose how many fingers to hide."],
    die: ["The die", "Whoever has matched it scores a point."],
  },
  de: {
    first_hand: ["Deine Hand", "Wähle, wie viele Finger du verbirgst."],
    die: ["Der Würfel", "Wer ihn getroffen hat, erhält einen Punkt."],
  },
});

export const course: Course<Types, LessonId> = {
  words,
  steps: [{ id: "first_hand", at: () => "[data-hand]", until: (now) => happened(now, "hid").length > 0 }],
  asides: [{ id: "die", when: (now) => happened(now, "rolled").length > 0 }],
};
