/** What the parts of one table's scene share. */

import { computed } from "@preact/signals";
import { baseStage } from "../../table/scene/stage";
import { createDraft } from "./draft";
import { layOut } from "./map/layout/layout";
import { ledgerOf } from "./ownership";
import type { CaesarPlay } from "./types";

export type Stage = ReturnType<typeof createStage>;
export type OnStage = { stage: Stage };

export function createStage(play: CaesarPlay) {
  const base = baseStage(play);
  const atlas = layOut(base.components, base.game.peek().map);
  const ledger = computed(() => ledgerOf(base.game.value));
  return { ...base, atlas, ledger, draft: createDraft(play, atlas, ledger) };
}
