/** The state that the board, the prompt and the other parts of the game's scene share. */

import { signal } from "@preact/signals";
import { baseStage } from "../../table/scene/stage";
import { createAnimations } from "./animations";
import { createDraft } from "./draft";
import type { AleaPlay } from "./types";
import type { Building, Sheet } from "./types.gen";

export type Stage = ReturnType<typeof createStage>;
export type OnStage = { stage: Stage };

export function createStage(play: AleaPlay) {
  const base = baseStage(play);
  return {
    ...base,
    draft: createDraft(play, base.game),
    animations: createAnimations(play),
    /** Whether the board has the layout for phones, in which prizes are chosen in the tray. */
    isNarrow: signal(false),
  };
}

/** A player's score as far as this viewer may know it. */
export function sheetOf({ game, own }: Stage, seat: number): Sheet | undefined {
  return (own.value?.seat === seat && own.value.sheet) || game.value.players[seat]?.sheet;
}

/** What this viewer knows of a player's holdings. `own` is their private view, and `hidden` counts face-down cards. */
export function holdingsOf(stage: Stage, seat: number) {
  const player = stage.game.value.players[seat];
  const sheet = sheetOf(stage, seat);
  if (!player || !sheet) return null;
  const own = stage.own.value?.seat === seat ? stage.own.value : null;
  const cards = Object.entries(sheet.cards);
  return { player, sheet, own, cards, hidden: player.cards - cards.length };
}

export function isSuggestedSlot({ play }: Stage, slot: number): boolean {
  const action = play.suggested.value;
  return action !== null && "slot" in action && action.slot === slot;
}

/** The place of a building's prize in the viewer's plan. */
export function rankOfSlot({ play }: Stage, building: Building | null, slot: number): number | undefined {
  const type = building === "castrum" ? "take_province" : building === "forum" && "take_patrician";
  return play.rankOf((planned) => planned.type === type && "slot" in planned && planned.slot === slot);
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
