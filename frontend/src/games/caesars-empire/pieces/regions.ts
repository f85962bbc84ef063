/** A colour and an emblem for each region that a components file names. */

import boar from "icon:game-icons/boar";
import bull from "icon:game-icons/bull";
import camel from "icon:game-icons/camel";
import crab from "icon:game-icons/crab";
import elephant from "icon:game-icons/elephant";
import horse from "icon:game-icons/horse-head";
import lyre from "icon:game-icons/lyre";
import owl from "icon:game-icons/owl";
import palm from "icon:game-icons/palm-tree";
import rooster from "icon:game-icons/rooster";
import scorpion from "icon:game-icons/scorpion";
import triquetra from "icon:game-icons/triquetra";
import { translatedNames } from "../../../i18n/translations";
import type { IconArt } from "../../../ui/Icon";
import { lookOf } from "../../../ui/pieces/looks";
import type { Components } from "../types.gen";

type Look = { colour: string; emblem: IconArt };
export type Region = Look & { id: string; name: string };

/** As many as a file may have regions. Each goes to the province that it suits, if that is among them. */
const LOOKS: (Look & { suits: string })[] = [
  { suits: "africa", colour: "#b04a38", emblem: elephant },
  { suits: "britannia", colour: "#3f7d4e", emblem: triquetra },
  { suits: "gallia", colour: "#2166c9", emblem: rooster },
  { suits: "graecia", colour: "#7b559c", emblem: owl },
  { suits: "hispania", colour: "#ad5c12", emblem: bull },
  { suits: "oriens", colour: "#7f7119", emblem: camel },
  { suits: "germania", colour: "#4d6a72", emblem: boar },
  { suits: "libya", colour: "#a84a78", emblem: palm },
  { suits: "sicilia", colour: "#0f7b7b", emblem: crab },
  { suits: "thracia", colour: "#63432b", emblem: horse },
  { suits: "asia", colour: "#3b3b86", emblem: lyre },
  { suits: "aegyptus", colour: "#3a3a3a", emblem: scorpion },
];

export function regionsOf(components: Components): Region[] {
  return [...translatedNames(components, "regions")].map(([id, name]) => {
    const { colour, emblem } = lookOf(id, Object.keys(components.regions), LOOKS) as Look;
    return { id, name, colour, emblem };
  });
}

/** The style of an element whose CSS uses `--region`. */
export function tinted({ colour }: Region) {
  return { "--region": colour };
}
