/** The state that the board, the prompt and the other parts of the game's scene share. */

import { computed } from "@preact/signals";
import { baseStage } from "../../table/scene/stage";
import { createDraft } from "./draft";
import { layOut } from "./map/layout/layout";
import { landOf } from "./map/terrain/land";
import { ownershipOf } from "./ownership";
import type { CaesarPlay } from "./types";

export type Stage = ReturnType<typeof createStage>;
export type OnStage = { stage: Stage };

export function createStage(play: CaesarPlay) {
  const base = baseStage(play);
  const { map } = base.game.peek();
  const layout = computed(() => layOut(base.components, map));
  const ownership = computed(() => ownershipOf(base.game.value));
  return {
    ...base,
    /** It changes with the language, if the components translate their names. No place moves. */
    get layout() {
      return layout.value;
    },
    isLand: landOf(layout.peek()),
    ownership,
    draft: createDraft(play, layout.peek(), ownership),
  };
}
