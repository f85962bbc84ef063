import type { Play } from "../../table/game";
import type { Offer, Types } from "./types.gen";

export type QuoPlay = Play<Types>;
export type Term = Offer["give"][number];
/** The member of a tagged union that has this `type`. */
export type Of<Union, Type> = Extract<Union, { type: Type }>;
