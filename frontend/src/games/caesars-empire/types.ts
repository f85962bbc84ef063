/** The table's `Play`, with this game's types filled in. */

import type { Play } from "../../table/game";
import type { Types } from "./types.gen";

export type CaesarPlay = Play<Types>;
