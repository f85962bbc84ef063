/** Each lesson's title and text, with the figures of the table's components. */

import type { PlayState } from "../../../table/game";
import type { Words } from "../../../table/lessons/course";
import type { Types } from "../types.gen";
import { t } from "./texts/en.ftl";

const IDS = [
  "goal",
  "roll",
  "castrum",
  "forum",
  "senate",
  "temple",
  "first_dice",
  "more_dice",
  "evaluation",
  "prizes",
  "housing",
  "end",
  "latrine",
  "pushed_out",
  "last_lap",
  "fortuna",
  "take_card",
  "take_province",
  "take_patrician",
  "reroll",
  "joker",
  "last_round",
] as const;

export type LessonId = (typeof IDS)[number];

export function words({ components, game }: PlayState<Types>) {
  const figures = { ...components, ...components.fortuna, ...game.layout };
  const entries = IDS.map((id) => [id, [t(`${id}-title`), t(`${id}-text`, figures)]]);
  return Object.fromEntries(entries) as Record<LessonId, Words>;
}
