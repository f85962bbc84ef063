import { translated } from "../../i18n/language";
import type { GameEntry } from "../../table/game";
import { Cover } from "./Cover";

export const entry: GameEntry = {
  id: "micatio",
  texts: translated({
    en: {
      title: "Micatio",
      blurb: "Hide some fingers, and hope that the die agrees.",
      options: { rounds: { label: "Rounds" } },
    },
    de: {
      title: "Micatio",
      blurb: "Verbirg ein paar Finger und hoffe, dass der Würfel sie trifft.",
      options: { rounds: { label: "Runden" } },
    },
  }),
  Cover,
  load: async () => (await import("./module")).game,
  lessons: { seats: 2, load: async () => (await import("./lessons")).course },
};
