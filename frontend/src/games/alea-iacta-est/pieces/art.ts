/** The icons of the pieces and buildings, and the numerals on the tiles. */

import amphora from "icon:game-icons/amphora";
import tent from "icon:game-icons/barracks-tent";
import caesar from "icon:game-icons/caesar";
import wheel from "icon:game-icons/cartwheel";
import cornucopia from "icon:game-icons/cornucopia";
import eagle from "icon:game-icons/eagle-emblem";
import temple from "icon:game-icons/greek-temple";
import column from "icon:game-icons/ionic-column";
import wreath from "icon:game-icons/laurel-crown";
import rings from "icon:game-icons/linked-rings";
import speaker from "icon:game-icons/public-speaker";
import dice from "icon:game-icons/rolling-dices";
import shield from "icon:game-icons/roman-shield";
import toga from "icon:game-icons/roman-toga";
import scroll from "icon:game-icons/tied-scroll";
import map from "icon:game-icons/treasure-map";
import coins from "icon:game-icons/two-coins";
import banner from "icon:game-icons/vertical-banner";
import watchtower from "icon:game-icons/watchtower";
import drop from "icon:game-icons/water-drop";
import mars from "icon:lucide/mars";
import again from "icon:lucide/refresh-cw";
import venus from "icon:lucide/venus";
import type { IconArt } from "../../../ui/Icon";
import { roman } from "../../../ui/pieces/roman";
import type { Building, Layout, Tally } from "../types.gen";

export const ART = {
  dice,
  start: caesar,
  province: banner,
  patrician: toga,
  card: scroll,
  fortuna: wheel,
  chip: again,
  triumph: wreath,
  woman: venus,
  man: mars,
};

/** In the order of the evaluation. */
export const BUILDINGS: Record<Building, { icon: IconArt; inscription: string }> = {
  temple: { icon: temple, inscription: "Templum" },
  senate: { icon: scroll, inscription: "Senatus" },
  castrum: { icon: tent, inscription: "Castrum" },
  forum: { icon: column, inscription: "Forum Romanum" },
  latrine: { icon: drop, inscription: "Latrina" },
};

export const TALLIES: Record<Tally, IconArt> = {
  provinces: eagle,
  minor_provinces: watchtower,
  colours: map,
  patricians: toga,
  fortuna_tiles: cornucopia,
  cards: speaker,
  chips: coins,
  couples: rings,
  housed_women: venus,
  housed_men: mars,
  unhoused: amphora,
  empty_provinces: shield,
};

export function buildingsIn({ temple }: Layout): Building[] {
  return (Object.keys(BUILDINGS) as Building[]).filter((building) => temple || building !== "temple");
}

const HIGHEST_NUMERAL = 7;

/** Longer numerals would not fit on a piece, so a series that goes beyond VII is all in digits. */
export function numeral(value: number, series: readonly number[]): string {
  return series.every((each) => each <= HIGHEST_NUMERAL) ? roman(value) : String(value);
}
