import amphora from "icon:game-icons/amphora";
import columns from "icon:game-icons/ancient-columns";
import boar from "icon:game-icons/boar";
import bull from "icon:game-icons/bull";
import camel from "icon:game-icons/camel";
import coliseum from "icon:game-icons/coliseum";
import diamond from "icon:game-icons/cut-diamond";
import elephant from "icon:game-icons/elephant";
import bowl from "icon:game-icons/fruit-bowl";
import grapes from "icon:game-icons/grapes";
import chalice from "icon:game-icons/jeweled-chalice";
import laurels from "icon:game-icons/laurels";
import log from "icon:game-icons/log";
import meat from "icon:game-icons/meat";
import olive from "icon:game-icons/olive";
import owl from "icon:game-icons/owl";
import palm from "icon:game-icons/palm-tree";
import rooster from "icon:game-icons/rooster";
import triquetra from "icon:game-icons/triquetra";
import coins from "icon:game-icons/two-coins";
import wheat from "icon:game-icons/wheat";
import type { IconArt } from "../../ui/Icon";
import type { Treasure } from "./types.gen";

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

type RegionArt = { emblem: IconArt; lon: number; lat: number };

/** Each region's emblem, and a clear spot on the map for its name. */
export const REGIONS: Record<string, RegionArt> = {
  africa: { emblem: elephant, lon: 6.3, lat: 35.2 },
  britannia: { emblem: triquetra, lon: 3.2, lat: 55 },
  gallia: { emblem: rooster, lon: -2.1, lat: 45 },
  germania: { emblem: boar, lon: 23.6, lat: 50.2 },
  graecia: { emblem: owl, lon: 18.8, lat: 37.4 },
  hispania: { emblem: bull, lon: -5.3, lat: 40.4 },
  libya: { emblem: palm, lon: 17.5, lat: 29.7 },
  oriens: { emblem: camel, lon: 34.2, lat: 43 },
};

export function regionEmblem(region: string): IconArt {
  return REGIONS[region]?.emblem ?? columns;
}
