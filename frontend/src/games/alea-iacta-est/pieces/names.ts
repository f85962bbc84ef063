/** The pieces in words. Values are digits, because a screen reader spells Roman numerals out. */

import { figure } from "../../../i18n/format";
import { t as board } from "../texts/en.ftl";
import type { Components, Patrician, Province } from "../types.gen";
import { colourName, JOKER } from "./regions";
import { t } from "./texts/tiles/en.ftl";

/** "3, 4, 5". One die is "a 4", so that it is not taken for four dice. */
export function facesInWords(faces: readonly number[]): string {
  return faces.length === 1 && faces[0] ? t("aSingle", { face: faces[0] }) : faces.join(", ");
}

export function provinceName(components: Components, { colour, value }: Province): string {
  return t(colour === JOKER ? "joker" : "province", { province: colourName(components, colour), value });
}

export function patricianName(components: Components, { colour, sex, value }: Patrician): string {
  return t("patrician", { sex, province: colourName(components, colour), value });
}

/** As the object of a sentence. */
export function aProvince(components: Components, province: Province): string {
  return province.colour === JOKER
    ? t("theJoker", { value: province.value })
    : provinceName(components, province);
}

/** As the object of a sentence. */
export function aPatrician(components: Components, { colour, sex, value }: Patrician): string {
  return t("aPatrician", { sex, province: colourName(components, colour), value });
}

export function aboutProvince(components: Components, province: Province): string {
  return `${provinceName(components, province)}. ${province.colour === JOKER ? t("jokerHouses") : t("provinceHouses")}`;
}

export function aboutPatrician(components: Components, patrician: Patrician): string {
  return `${patricianName(components, patrician)}. ${t("patricianScores")}`;
}

export function scoresNow(points: number): string {
  return board("scoresNow", { points: figure(points), n: points });
}
