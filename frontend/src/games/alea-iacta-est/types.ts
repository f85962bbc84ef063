import type { Play } from "../../table/game";
import type { Types } from "./types.gen";

export type AleaPlay = Play<Types>;
