import { translated } from "../../i18n/language";
import type { GameEntry } from "../../table/game";
import { Cover } from "./Cover";

export const quoVadis: GameEntry = {
  id: "quo-vadis",
  texts: translated({
    en: {
      title: "Quo Vadis?",
      blurb: "Haggle your family's way up to the Senate. Every vote has its price, and promises are cheap.",
      options: {
        limited_rewards: {
          label: "Fewer rewards",
          hint: "The fewer the players, the fewer laurels there are to reward votes.",
        },
        showing: {
          label: "Show laurels",
          hint: "Everyone shows their laurels after each of the first arrivals in the Senate.",
        },
        election: {
          label: "Consular election",
          hint: "Several games in a row, usually three. The most laurels banked in all win.",
        },
      },
    },
    de: {
      title: "Quo Vadis?",
      blurb:
        "Verhandle deine Familie bis in den Senat. Jede Stimme hat ihren Preis, Versprechen sind billig.",
      options: {
        limited_rewards: {
          label: "Weniger Belohnungen",
          hint: "Je kleiner die Runde, desto weniger Lorbeeren gibt es für Zustimmungen.",
        },
        showing: {
          label: "Lorbeeren aufdecken",
          hint: "Nach jedem der ersten Einzüge in den Senat zeigen alle ihre Lorbeeren.",
        },
        election: {
          label: "Konsulwahl",
          hint: "Mehrere Partien in Folge, meist drei. Es gewinnt, wer insgesamt die meisten Lorbeeren in die Wertung bringt.",
        },
      },
    },
  }),
  Cover,
  load: async () => (await import("./module")).quoVadis,
  lessons: { seats: 3, load: async () => (await import("./lessons/course")).course },
};
