/** What the parts of one table's scene share. */

import { computed, signal } from "@preact/signals";
import { catalogueOf } from "../card-index";
import type { ProvinciaPlay } from "../types";
import type { Fight } from "../types.gen";
import { createChoice } from "./choice";

const PLAYS_SHOWN = 4;

export type Stage = ReturnType<typeof setStage>;
export type OnStage = { stage: Stage };

type Played = { key: number; seat: number; card: string };

export function setStage(play: ProvinciaPlay) {
  const choice = createChoice(play);
  /** The fight that lies over the board until it is dismissed. */
  const fight = signal<Fight | null>(null);
  const lately = signal<Played[]>([]);
  let plays = 0;

  const stopListening = play.onEvents((events) => {
    if (play.past) fight.value = null;
    for (const event of events) {
      if (event.type === "fought" && !(play.past && play.suggested.peek())) fight.value = event.fight;
      if (
        ["built", "invoked", "protected", "activated"].includes(event.type) &&
        "card" in event &&
        event.card
      )
        lately.value = [{ key: plays++, seat: event.seat, card: event.card }, ...lately.value].slice(
          0,
          PLAYS_SHOWN,
        );
    }
  });

  const stopForgetting = play.onJump(() => {
    fight.value = null;
    lately.value = [];
  });

  const stopUncovering = play.suggested.subscribe((action) => {
    if (action) fight.value = null;
  });

  return {
    play,
    catalogue: catalogueOf(play.state.peek().components),
    choice,
    fight,
    lately,
    game: computed(() => play.state.value.game),
    seats: computed(() => play.state.value.table.seats),
    own: computed(() => play.state.value.you.private),
    /** The rival's city, the card and the round of a coming fight that are open in a dialog. */
    visited: signal<number | null>(null),
    foreseen: signal<number | null>(null),
    inspected: signal<string | null>(null),
    dispose() {
      stopListening();
      stopForgetting();
      stopUncovering();
      choice.dispose();
    },
  };
}
