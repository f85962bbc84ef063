/** Short names for the types that the server sends. */

import type { Play } from "../../table/game";
import type { Components, Preview, Private, Public, Types } from "./types.gen";

export type ProvinciaPlay = Play<Types>;

export type Amounts = Preview["stock"];
export type Asset = keyof Amounts;
export type Deck = keyof Public["piles"];
export type Phase = Public["phase"];
export type Prospect = Private["prospects"][string];
export type Penalty = Components["fallback_penalties"][number];

/** Whatever is shown as a number with an icon. */
export type Measure = Asset | "prestige" | "military" | "strength";
export type Measures = Partial<Record<Measure, number>>;
