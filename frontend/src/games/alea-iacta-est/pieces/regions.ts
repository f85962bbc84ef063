/** The colour and emblem of each province. A components file may name other provinces, which get the unused looks. */

import boar from "icon:game-icons/boar";
import bull from "icon:game-icons/charging-bull";
import dolmen from "icon:game-icons/dolmen";
import pyramid from "icon:game-icons/great-pyramid";
import horse from "icon:game-icons/horse-head";
import lion from "icon:game-icons/lion";
import owl from "icon:game-icons/owl";
import rooster from "icon:game-icons/rooster";
import { translatedNames } from "../../../i18n/translations";
import type { IconArt } from "../../../ui/Icon";
import { lookOf } from "../../../ui/pieces/looks";
import type { Components } from "../types.gen";
import { ART } from "./art";

export const JOKER = "joker";

type Look = { suits?: string; paint: string; emblem: IconArt };

const COLOURLESS: Look = { paint: "#77726b", emblem: ART.province };
/** As many as a components file may have colours. */
const LOOKS: Look[] = [
  { suits: "britannia", paint: "#35699f", emblem: dolmen },
  { suits: "germania", paint: "#457a38", emblem: boar },
  { suits: "macedonia", paint: "#7c4796", emblem: lion },
  { suits: "aegyptus", paint: "#b3850f", emblem: pyramid },
  { suits: "hispania", paint: "#b53d2c", emblem: bull },
  { suits: "gallia", paint: "#62432c", emblem: rooster },
  { paint: "#17807e", emblem: horse },
  { paint: "#b8437f", emblem: owl },
];

function lookFor({ colours }: Components, colour: string | null): Look {
  return lookOf(colour ?? JOKER, colours, LOOKS) ?? COLOURLESS;
}

/** Spread onto an element, whose `--region` is then this colour's. A border card has none of its own. */
export function painted(components: Components, colour: string | null) {
  return { style: { "--region": lookFor(components, colour).paint } };
}

/** Colour is never the only sign of a province. */
export function emblemOf(components: Components, colour: string): IconArt {
  return lookFor(components, colour).emblem;
}

/** The province of this colour. It keeps its Latin name, which is its id, unless the components give another. */
export function colourName(components: Components, colour: string): string {
  return translatedNames(components, "province_names").get(colour) ?? latinName(colour);
}

/** `asia_minor` is Asia Minor. */
export function latinName(id: string): string {
  return id.replaceAll("_", " ").replace(/(^|[ -])./gu, (initial) => initial.toUpperCase());
}
