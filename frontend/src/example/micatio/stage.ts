/** What the parts of one table's scene share. A larger game adds the move being chosen, and what has just happened. */

import type { Play } from "../../table/game";
import { baseStage } from "../../table/scene/stage";
import type { Types } from "./types.gen";

export type OnStage = { stage: ReturnType<typeof createStage> };

export function createStage(play: Play<Types>) {
  return baseStage(play);
}
