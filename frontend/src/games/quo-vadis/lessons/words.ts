/** The lessons' titles and texts, with the numbers of the table's own components. */

import { joined } from "../../../i18n/format";
import type { Words } from "../../../table/lessons/course";
import type { Components } from "../types.gen";
import { t } from "./texts/en.ftl";

type WithTitle<Id> = Id extends `${infer Lesson}-title` ? Lesson : never;
export type LessonId = WithTitle<Parameters<typeof t>[0]>;

export function wordsOf(lessons: { id: LessonId }[], box: Components): Record<LessonId, Words> {
  const voting = box.committees.filter(({ votes }) => votes > 0).sort((a, b) => a.seats - b.seats);
  const numbers = {
    seats: box.committees.find(({ id }) => id === box.senate)?.seats ?? 0,
    senators: box.senators_per_player,
    sizes: joined([...new Set(voting.map(({ seats, votes }) => t("votesBySize", { seats, votes })))]),
    reward: box.rewards.value,
    laps: box.limits.idle_laps,
  };
  return Object.fromEntries(
    lessons.map(({ id }) => [id, [t(`${id}-title`), t(`${id}-text`, numbers)]]),
  ) as Record<LessonId, Words>;
}
