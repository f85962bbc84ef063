/** What the parts of one table's scene share. */

import { computed, type ReadonlySignal } from "@preact/signals";
import type { SeatView } from "../../net/types.gen";
import { type Atlas, layOut } from "./atlas";
import { createDraft, type Draft } from "./draft";
import { type Ledger, ledgerOf } from "./ledger";
import type { CaesarPlay } from "./types";
import type { Components, Public } from "./types.gen";

export type Stage = {
  play: CaesarPlay;
  components: Components;
  atlas: Atlas;
  game: ReadonlySignal<Public>;
  seats: ReadonlySignal<SeatView[]>;
  ledger: ReadonlySignal<Ledger>;
  draft: Draft;
};

export type OnStage = { stage: Stage };

export function setStage(play: CaesarPlay): Stage {
  const { components, game: opening } = play.state.peek();
  const atlas = layOut(components, opening.map);
  const game = computed(() => play.state.value.game);
  const seats = computed(() => play.state.value.table.seats);
  const ledger = computed(() => ledgerOf(game.value));
  return { play, components, atlas, game, seats, ledger, draft: createDraft(play, atlas, ledger) };
}
