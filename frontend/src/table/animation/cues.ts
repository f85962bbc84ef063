/** What a scene asks the frame to show and play for one move. */

import type { ComponentChildren } from "preact";
import type { Sound } from "../../alerts/sound/sounds";
import type { GameTypes, PlayState } from "../scene/state";

/** One version of the table: the states on either side of it, and the game's events in it. */
export type Step<G extends GameTypes = GameTypes> = {
  before: PlayState<G>;
  after: PlayState<G>;
  events: G["event"][];
};

/** The name of a place, or several, of which the first that is in sight counts. */
export type Where = string | string[];

/** A piece that flies from a place in the old position to one in the new. */
export type Flight = {
  piece: ComponentChildren;
  from: Where;
  to: Where;
  /** The piece is what the first place in `to` shows, so that stays empty until it lands. */
  fills?: boolean;
  /** How often it turns over on its way. */
  turns?: number;
};

/** `beat` puts cues one after another. Those with the same beat start together. */
export type Cue = { beat?: number; sound?: Sound; flight?: Flight };

/** Spread onto an element, it names that as a place. The frame names each player `seat/N`. */
export function place(name: string) {
  return { "data-place": name };
}
