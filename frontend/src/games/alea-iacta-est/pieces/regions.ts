/** How the provinces' colours look. A box may name its own, which get the looks that it leaves unused. */

import boar from "icon:game-icons/boar";
import bull from "icon:game-icons/charging-bull";
import dolmen from "icon:game-icons/dolmen";
import pyramid from "icon:game-icons/great-pyramid";
import horse from "icon:game-icons/horse-head";
import lion from "icon:game-icons/lion";
import owl from "icon:game-icons/owl";
import rooster from "icon:game-icons/rooster";
import type { IconArt } from "../../../ui/Icon";
import { ART } from "../art";
import type { Components } from "../types.gen";

export const JOKER = "joker";

type Look = { id?: string; paint: string; emblem: IconArt };

const COLOURLESS: Look = { paint: "#77726b", emblem: ART.province };
/** As many as a box may have colours. */
const LOOKS: Look[] = [
  { id: "britannia", paint: "#35699f", emblem: dolmen },
  { id: "germania", paint: "#457a38", emblem: boar },
  { id: "macedonia", paint: "#7c4796", emblem: lion },
  { id: "aegyptus", paint: "#b3850f", emblem: pyramid },
  { id: "hispania", paint: "#b53d2c", emblem: bull },
  { id: "gallia", paint: "#62432c", emblem: rooster },
  { paint: "#17807e", emblem: horse },
  { paint: "#b8437f", emblem: owl },
];

function lookOf({ colours }: Components, colour: string | null): Look {
  const standard = LOOKS.find(({ id }) => id === colour);
  if (standard) return standard;
  const spare = LOOKS.filter(({ id }) => !id || !colours.includes(id));
  const nth = colours.filter((each) => !LOOKS.some(({ id }) => id === each)).indexOf(colour ?? JOKER);
  return spare[nth] ?? COLOURLESS;
}

/** Spread onto an element, whose `--region` is then this colour's. A border card has none of its own. */
export function painted(components: Components, colour: string | null) {
  return { style: { "--region": lookOf(components, colour).paint } };
}

/** Colour is never the only sign of a province. */
export function emblemOf(components: Components, colour: string): IconArt {
  return lookOf(components, colour).emblem;
}

/** Provinces keep their Latin names, which are their ids: `asia_minor` is Asia Minor. */
export function latinName(id: string): string {
  return id.replaceAll("_", " ").replace(/(?<=^|[ -])./gu, (initial) => initial.toUpperCase());
}
