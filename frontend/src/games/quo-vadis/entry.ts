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
          label: "Fewer I-laurels",
          hint: "Only 10 I-laurels reward votes with three players, and 14 with four.",
        },
        showing: {
          label: "Show laurels",
          hint: "Everyone shows their laurels after each of the first three arrivals in the Senate.",
        },
        election: {
          label: "Consular election",
          hint: "Three games in a row. The most laurels banked over all three win.",
        },
      },
    },
    de: {
      title: "Quo Vadis?",
      blurb:
        "Verhandle deine Familie bis in den Senat. Jede Stimme hat ihren Preis, Versprechen sind billig.",
      options: {
        limited_rewards: {
          label: "Weniger 1er-Lorbeeren",
          hint: "Zu dritt gibt es für Zustimmungen nur 10 1er-Lorbeeren, zu viert 14.",
        },
        showing: {
          label: "Lorbeeren aufdecken",
          hint: "Nach jedem der ersten drei Einzüge in den Senat zeigen alle ihre Lorbeeren.",
        },
        election: {
          label: "Konsulwahl",
          hint: "Drei Partien in Folge. Es gewinnt, wer insgesamt die meisten Lorbeeren in die Wertung bringt.",
        },
      },
    },
  }),
  Cover,
  load: async () => (await import("./module")).quoVadis,
  lessons: { seats: 3, load: async () => (await import("./lessons/course")).course },
};
