/** What the parts of one table's scene share. */

import { computed, type ReadonlySignal } from "@preact/signals";
import type { SeatView } from "../../net/types.gen";
import { createDraft, type Draft } from "./draft";
import { createSpectacle, type Spectacle } from "./spectacle";
import type { AleaPlay } from "./types";
import type { Components, Private, Public, Sheet } from "./types.gen";

export type Stage = {
  play: AleaPlay;
  components: Components;
  game: ReadonlySignal<Public>;
  mine: ReadonlySignal<Private | null>;
  seats: ReadonlySignal<SeatView[]>;
  draft: Draft;
  spectacle: Spectacle;
};

export type OnStage = { stage: Stage };

export function setStage(play: AleaPlay): Stage {
  const game = computed(() => play.state.value.game);
  return {
    play,
    components: play.state.peek().components,
    game,
    mine: computed(() => play.state.value.you.private),
    seats: computed(() => play.state.value.table.seats),
    draft: createDraft(play, game),
    spectacle: createSpectacle(play),
  };
}

/** A player's score as far as this viewer may know it. */
export function sheetOf({ game, mine }: Stage, seat: number): Sheet | undefined {
  return (mine.value?.seat === seat && mine.value.sheet) || game.value.players[seat]?.sheet;
}

/** What this viewer knows of a player's holdings. `own` is their private view, and `hidden` counts face-down cards. */
export function holdingsOf(stage: Stage, seat: number) {
  const player = stage.game.value.players[seat];
  const sheet = sheetOf(stage, seat);
  if (!player || !sheet) return null;
  const own = stage.mine.value?.seat === seat ? stage.mine.value : null;
  const cards = Object.entries(sheet.cards);
  return { player, sheet, own, cards, hidden: player.cards - cards.length };
}

export function isSuggestedSlot({ play }: Stage, slot: number): boolean {
  const action = play.suggested.value;
  return action !== null && "slot" in action && action.slot === slot;
}

export function colourOf({ seats }: Stage, seat: number) {
  return seats.value[seat]?.colour;
}

/** The building whose prizes are being chosen in each phase of the evaluation. */
export const CHOOSING_AT = {
  placing: null,
  choosing_card: "senate",
  choosing_province: "castrum",
  choosing_patrician: "forum",
  over: null,
} as const;
