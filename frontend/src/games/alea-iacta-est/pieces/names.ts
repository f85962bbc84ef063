/** The pieces in words. Values are digits, because a screen reader spells Roman numerals out. */

import { translated } from "../../../i18n/language";
import type { Patrician, Province } from "../types.gen";
import { JOKER, latinName } from "./regions";

const t = translated({
  en: {
    worth: (name: string, value: number) => `${name} (worth ${value})`,
    aSingle: (face: number) => `a ${face}`,
    joker: "Free province",
    theJoker: "the free province",
    patrician: { woman: "Woman of", man: "Man of" },
    aPatrician: { woman: "a woman of", man: "a man of" },
    provinceHouses: "Houses a woman and a man of its colour.",
    jokerHouses: "Houses a woman and a man of any one colour.",
    patricianScores: "Scores only when housed.",
  },
  de: {
    worth: (name, value) => `${name} (Wert ${value})`,
    aSingle: (face) => `eine ${face}`,
    joker: "Freie Provinz",
    theJoker: "die freie Provinz",
    patrician: { woman: "Frau aus", man: "Mann aus" },
    aPatrician: { woman: "eine Frau aus", man: "einen Mann aus" },
    provinceHouses: "Nimmt eine Frau und einen Mann ihrer Farbe auf.",
    jokerHouses: "Nimmt eine Frau und einen Mann beliebiger gleicher Farbe auf.",
    patricianScores: "Zählt nur untergebracht.",
  },
});

/** "3, 4, 5". One die is "a 4", so that it is not taken for four dice. */
export function facesInWords(faces: readonly number[]): string {
  return faces.length === 1 && faces[0] ? t().aSingle(faces[0]) : faces.join(", ");
}

export function provinceName({ colour, value }: Province): string {
  return t().worth(colour === JOKER ? t().joker : latinName(colour), value);
}

export function patricianName({ colour, sex, value }: Patrician): string {
  return t().worth(`${t().patrician[sex]} ${latinName(colour)}`, value);
}

/** As the object of a sentence. */
export function aProvince(province: Province): string {
  return province.colour === JOKER ? t().worth(t().theJoker, province.value) : provinceName(province);
}

/** As the object of a sentence. */
export function aPatrician({ colour, sex, value }: Patrician): string {
  return t().worth(`${t().aPatrician[sex]} ${latinName(colour)}`, value);
}

export function aboutProvince(province: Province): string {
  return `${provinceName(province)}. ${province.colour === JOKER ? t().jokerHouses : t().provinceHouses}`;
}

export function aboutPatrician(patrician: Patrician): string {
  return `${patricianName(patrician)}. ${t().patricianScores}`;
}
