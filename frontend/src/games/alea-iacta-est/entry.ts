import { translated } from "../../i18n/language";
import type { GameEntry } from "../../table/game";
import { Cover } from "./Cover";

export const aleaIactaEst: GameEntry = {
  id: "alea-iacta-est",
  texts: translated({
    en: {
      title: "Alea Iacta Est",
      blurb: "Roll eight dice, send them to Senate, camp or Forum, and settle patricians in your provinces.",
      options: {},
    },
    de: {
      title: "Alea Iacta Est",
      blurb:
        "Wirf acht Würfel, schicke sie in Senat, Castrum oder Forum und bringe Patrizier in Provinzen unter.",
      options: {},
    },
  }),
  Cover,
  load: async () => (await import("./module")).aleaIactaEst,
  lessons: { seats: 4, load: async () => (await import("./lessons/course")).course },
};
