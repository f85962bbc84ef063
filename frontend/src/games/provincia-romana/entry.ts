import { translated } from "../../i18n/language";
import type { GameEntry } from "../../table/game";
import { Cover } from "./Cover";

export const provinciaRomana: GameEntry = {
  id: "provincia-romana",
  texts: translated({
    en: {
      title: "Provincia Romana",
      blurb: "Draft cards, court the Senate, and raise the finest city in Gaul before the raiders return.",
      options: {},
    },
    de: {
      title: "Provincia Romana",
      blurb:
        "Wähle Karten, umwirb den Senat und baue die prächtigste Stadt Galliens, ehe die Gallier kommen.",
      options: {},
    },
  }),
  Cover,
  load: async () => (await import("./module")).provinciaRomana,
  lessons: { seats: 3, load: async () => (await import("./lessons/course")).course },
};
