/** Puts a move and what it gains into words, for hints, reviews and the names of buttons. */

import { joined } from "../../../i18n/format";
import type { PlayState } from "../../../table/game";
import { placeName } from "../map/layout/layout";
import type { Action, Preview, Types } from "../types.gen";
import { bestWay, sharesOf } from "../ways";
import { t } from "./texts/en.ftl";

export function wayLetter(index: number): string {
  return String.fromCharCode("A".charCodeAt(0) + index);
}

/** The places that an action leads through. */
export function routeOf(action: Action, { game }: PlayState<Types>): string[] {
  if (action.type === "choose_way") return game.ways?.[action.way]?.cities ?? [];
  return action.type === "build" ? action.chain : action.cities;
}

export function wordAction(action: Action, state: PlayState<Types>): string {
  const named = (ids: string[]) => joined(ids.map((id) => placeName(state.components, state.game.map, id)));
  const route = routeOf(action, state);
  const via = named(route.slice(1, -1));
  if (action.type === "build")
    return t(via ? "buildVia" : "build", {
      from: named(route.slice(0, 1)),
      via,
      to: named(route.slice(-1)),
    });
  const distinctive = route.filter((id) => state.game.ways?.some(({ cities }) => !cities.includes(id)));
  if (action.type === "trace_way") return t("trace", { via });
  return t(distinctive.length ? "scoreVia" : "score", {
    letter: wayLetter(action.way),
    via: named(distinctive),
  });
}

export function wordGain(_action: Action, preview: Preview, { you }: PlayState<Types>): string {
  const { own, others } = sharesOf(bestWay(preview.ways, you.seat), you.seat);
  return t("gain", { own: own + preview.city_adds + preview.treasure_adds, others, roads: preview.roads });
}

const MOTIVES = ["score", "cities", "treasures", "traffic", "openings", "roads"] as const;

export const motives = () => Object.fromEntries(MOTIVES.map((motive) => [motive, t(`motive-${motive}`)]));
