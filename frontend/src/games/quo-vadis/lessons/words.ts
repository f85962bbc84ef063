/** The lessons' titles and texts, with the figures of the table's own components. */

import { joined } from "../../../i18n/format";
import type { LessonIdIn, Words } from "../../../table/lessons/course";
import type { Components } from "../types.gen";
import { t } from "./texts/en.ftl";

export type LessonId = LessonIdIn<Parameters<typeof t>[0]>;

export function wordsOf(id: LessonId, components: Components): Words {
  const voting = components.committees.filter(({ votes }) => votes > 0).sort((a, b) => a.seats - b.seats);
  const figures = {
    seats: components.committees.find((committee) => committee.id === components.senate)?.seats ?? 0,
    senators: components.senators_per_player,
    sizes: joined([...new Set(voting.map(({ seats, votes }) => t("votesBySize", { seats, votes })))]),
    reward: components.rewards.value,
    laps: components.limits.idle_laps,
  };
  return [t(`${id}-title`), t(`${id}-text`, figures)];
}
