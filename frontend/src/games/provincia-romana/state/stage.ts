/** The state that all parts of one table's scene share. */

import { signal } from "@preact/signals";
import { followEvents } from "../../../table/scene/events";
import { baseStage } from "../../../table/scene/stage";
import { indexCards } from "../card-index";
import { type Site, Sites } from "../city/sites";
import type { ProvinciaPlay } from "../types";
import type { Fight, Types } from "../types.gen";
import { createChoice } from "./choice";

const RECENT_CARDS = 4;

export type Stage = ReturnType<typeof createStage>;
export type OnStage = { stage: Stage };

type Played = { key: number; seat: number; card: string };
type Ruin = Played & { site: Site };

export function createStage(play: ProvinciaPlay) {
  const base = baseStage(play);
  const choice = createChoice(play);

  /** The fight that covers the board until it is dismissed. */
  const fight = followEvents<Types, Fight | null>(play, null, (shown, events) => {
    const fought = events.findLast((event) => event.type === "fought")?.fight;
    if (!play.past) return fought ?? shown;
    return play.suggested.peek() ? null : (fought ?? null);
  });
  // A suggested move is marked on the board, which the fight would hide.
  play.onClose(
    play.suggested.subscribe((action) => {
      if (action) fight.value = null;
    }),
  );

  let nextKey = 0;
  /** The cards that were played last, newest first. */
  const recent = followEvents<Types, Played[]>(play, [], (before, events) => {
    const played = events.flatMap((event) =>
      ["built", "invoked", "protected", "activated"].includes(event.type) && "card" in event && event.card
        ? { key: nextKey++, seat: event.seat, card: event.card }
        : [],
    );
    return played.length > 0 ? [...played.reverse(), ...before].slice(0, RECENT_CARDS) : before;
  });

  const sites = base.seats.peek().map(() => new Sites());
  /** The buildings that have just been destroyed, each on the site where it stood. */
  const ruins = followEvents<Types, Ruin[]>(play, [], (before, events) => {
    const destroyed = events.flatMap((event) => (event.type === "destroyed" ? [event] : []));
    const fresh = destroyed.map(({ seat, card }) => ({
      key: nextKey++,
      seat,
      card,
      site: sites[seat]?.of(card) ?? { left: 50, row: 1 },
    }));
    return fresh.length > 0 || !fight.peek() ? fresh : before;
  });

  return {
    ...base,
    sites,
    ruins,
    cardIndex: indexCards(base.components),
    choice,
    fight,
    recent,
    /** What is open in a dialog: a seat's city, the round of a coming fight, a card. */
    openCity: signal<number | null>(null),
    openFight: signal<number | null>(null),
    openCard: signal<string | null>(null),
  };
}
