/** Each lesson's title and text, with the figures of the table's components. */

import type { LessonIdIn, Words } from "../../../table/lessons/course";
import type { Components, Layout } from "../types.gen";
import { t } from "./texts/en.ftl";

export type LessonId = LessonIdIn<Parameters<typeof t>[0]>;

export function wordsOf(id: LessonId, components: Components, seated: number): Words {
  // The lobby shows lessons too, before there is a game, and perhaps before enough people are seated.
  const layouts = components.layouts.toSorted((a, b) => a.seats - b.seats);
  const layout = (layouts.find(({ seats }) => seats >= seated) ?? layouts.at(-1)) as Layout;
  const figures = { ...components, ...components.fortuna, ...layout };
  return [t(`${id}-title`), t(`${id}-text`, figures)];
}
