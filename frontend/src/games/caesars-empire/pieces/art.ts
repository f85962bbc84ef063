/** The icons of the treasures and of the other pieces. */

import amphora from "icon:game-icons/amphora";
import columns from "icon:game-icons/ancient-columns";
import coliseum from "icon:game-icons/coliseum";
import diamond from "icon:game-icons/cut-diamond";
import bowl from "icon:game-icons/fruit-bowl";
import grapes from "icon:game-icons/grapes";
import chalice from "icon:game-icons/jeweled-chalice";
import laurels from "icon:game-icons/laurels";
import log from "icon:game-icons/log";
import meat from "icon:game-icons/meat";
import olive from "icon:game-icons/olive";
import coins from "icon:game-icons/two-coins";
import wheat from "icon:game-icons/wheat";
import type { IconArt } from "../../../ui/Icon";
import type { Treasure } from "../types.gen";

export const TREASURES: Record<Treasure, IconArt> = {
  meat,
  grapes,
  wheat,
  wine: chalice,
  oil: amphora,
  gems: diamond,
  wood: log,
  olives: olive,
  gold: coins,
};

/** A paved road in perspective. The icon set has only modern ones. */
const paving: IconArt = {
  grid: 24,
  body: `<path fill="currentColor" d="M9 2h2.5v4H7.5zM12.5 2H15l1.5 4h-4zM7.1 7h2.8l-.7 6H4.9zM10.9 7h2.2l.7 6h-3.6zM14.1 7h2.8l2.2 6h-4.3zM4.5 14h7v8h-10zM12.5 14h7l3 8h-10z"/>`,
};

export const ART = { rome: coliseum, road: paving, way: laurels, city: columns, treasure: bowl };
