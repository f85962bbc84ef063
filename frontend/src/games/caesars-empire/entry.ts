import { translated } from "../../i18n/language";
import type { GameEntry } from "../../table/game";
import { Cover } from "./Cover";

export const caesarsEmpire: GameEntry = {
  id: "caesars-empire",
  texts: translated({
    en: {
      title: "Caesar's Empire",
      blurb:
        "Pave the way to distant cities, collect their treasures, and earn whenever others use your roads.",
      options: {
        all_treasures: {
          label: "Uneven treasures",
          hint: "Treasures are drawn from the whole supply, so some kinds may be scarce. Only on the small map, which seats fewer players.",
        },
        whole_regions: {
          label: "Whole regions",
          hint: "Whoever owns every city of a region scores them all. Only on the small map, which seats fewer players.",
        },
      },
    },
    de: {
      title: "Cäsars Imperium",
      blurb:
        "Baue Straßen zu fernen Städten, sammle ihre Schätze und verdiene mit, wenn andere deine Wege nutzen.",
      options: {
        all_treasures: {
          label: "Ungleiche Schätze",
          hint: "Die Schätze werden aus dem ganzen Vorrat gezogen, manche Art kann also knapp sein. Nur auf der kleinen Karte, die weniger Plätze hat.",
        },
        whole_regions: {
          label: "Ganze Regionen",
          hint: "Wem alle Städte einer Region gehören, der wertet jede davon. Nur auf der kleinen Karte, die weniger Plätze hat.",
        },
      },
    },
  }),
  Cover,
  load: async () => (await import("./module")).caesarsEmpire,
  lessons: { seats: 3, load: async () => (await import("./lessons/course")).course },
};
