/**
 * Remembers the last throw, placement and awards for a while, so that the board can animate them.
 * The state never waits for an animation.
 */

import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { AleaPlay } from "./types";
import type { Building, GameEvent, Placed } from "./types.gen";

const STEP_MS = 700;
const LINGER_MS = 4500;

const AWARDED_IN = {
  tiles_kept: "temple",
  card_taken: "senate",
  province_taken: "castrum",
  patrician_taken: "forum",
  chips_earned: "latrine",
} as const;

export type AwardEvent = Extract<GameEvent, { type: keyof typeof AWARDED_IN }>;
type Award = { building: Building; event: AwardEvent; delay: number };
/** Which dice of the present roll were thrown last. */
type Throw = { count: number; faces: number[] | "all" };

const isAward = (event: GameEvent): event is AwardEvent => event.type in AWARDED_IN;

export function createAnimations(play: AleaPlay) {
  const lastPlaced = signal<Placed | null>(null);
  const thrown = signal<Throw>({ count: 0, faces: [] });
  const awards = signal<Award[]>([]);
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** One move may settle several buildings. Their awards appear one building after another. */
  function watch(events: GameEvent[]) {
    const settled = new Set<Building>();
    for (const event of events) {
      if (event.type === "placed") lastPlaced.value = event;
      if (event.type === "placed" || event.type === "round_began" || event.type === "rerolled") {
        thrown.value = { count: thrown.value.count + 1, faces: "into" in event ? event.into : "all" };
      }
      if (event.type === "evaluation_began") {
        clearTimeout(timer);
        awards.value = [];
      }
      if (isAward(event)) {
        const building = AWARDED_IN[event.type];
        awards.value = [
          ...awards.value,
          { building, event, delay: (settled.add(building).size - 1) * STEP_MS },
        ];
      }
      if (event.type === "round_began") {
        lastPlaced.value = null;
        timer = setTimeout(() => (awards.value = []), settled.size * STEP_MS + LINGER_MS);
      }
    }
  }

  play.onEvents((events) => batch(() => watch(events)));
  play.onJump(() => {
    clearTimeout(timer);
    lastPlaced.value = null;
    thrown.value = { count: thrown.value.count, faces: [] };
    awards.value = [];
  });
  play.onClose(() => clearTimeout(timer));
  return {
    lastPlaced: lastPlaced as ReadonlySignal<Placed | null>,
    thrown: thrown as ReadonlySignal<Throw>,
    awards: awards as ReadonlySignal<Award[]>,
    showTime: () =>
      awards.value.length > 0 && !lastPlaced.value ? (awards.value.at(-1)?.delay ?? 0) + LINGER_MS : 0,
  };
}
