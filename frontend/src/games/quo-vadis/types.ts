import type { Play } from "../../table/game";
import type { Action, Components, GameEvent, Offer, Options, Preview, Private, Public } from "./types.gen";

export type Types = {
  options: Options;
  components: Components;
  public: Public;
  private: Private;
  action: Action;
  event: GameEvent;
  preview: Preview;
};

export type QuoPlay = Play<Types>;
export type Term = Offer["give"][number];
/** The member of a tagged union that has this `type`. */
export type Of<Union, Type> = Extract<Union, { type: Type }>;
