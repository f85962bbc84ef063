/** The cardboard pieces. Each is sized by the text around it, and explains itself. */

import type { ComponentChildren } from "preact";
import { Icon } from "../../../ui/Icon";
import { tip } from "../../../ui/Tip";
import { ART, emblemOf, latinName, numeral } from "../art";
import { t } from "../texts";
import type { Patrician, Province } from "../types.gen";
import "./pieces.css";

export function provinceName({ colour, value }: Province): string {
  return colour === "joker" ? t().joker : `${latinName(colour)} ${numeral(value)}`;
}

export function patricianName({ colour, sex, value }: Patrician): string {
  return `${t()[sex]} ${numeral(value)}, ${latinName(colour)}`;
}

export function aboutProvince(province: Province): string {
  return `${provinceName(province)}. ${province.colour === "joker" ? t().jokerHouses : t().provinceHouses}`;
}

export function aboutPatrician(patrician: Patrician): string {
  return `${patricianName(patrician)}. ${t().patricianScores(patrician.value)}`;
}

/** Spread onto a piece that stands for a sentence. */
export function explained(text: string) {
  return { role: "img" as const, "aria-label": text, ...tip(text) };
}

export function ProvinceTile({ province }: { province: Province }) {
  return (
    <span class="alea-province" data-region={province.colour} {...explained(aboutProvince(province))}>
      <Icon art={emblemOf(province.colour)} />
      <b>{numeral(province.value)}</b>
    </span>
  );
}

const BUSTS = {
  woman: (
    <>
      <path class="hair" d="M20 9a4 4 0 1 1 .1 0zM11.5 18a8.5 9.5 0 0 1 17 0c0 5 1 9 3 12h-23c2-3 3-7 3-12" />
      <path
        class="skin"
        d="M14.5 18q4-1 5.5-4.5 1.5 3.5 5.5 4.5c0 4-1.5 6-3.5 7v4l3 2-5 6-5-6 3-2v-4c-2-1-3.5-3-3.5-7"
      />
      <path class="robe" d="M6 42q0-10 9-11.5l5 5.5 5-5.5q9 1.5 9 11.5z" />
      <path class="gold" d="M13 13q7-7 14 0" />
    </>
  ),
  man: (
    <>
      <path class="hair" d="M12.5 17c-1-12 16-12 15 0z" />
      <path
        class="skin"
        d="M13.5 13.5h13V18c0 3.5-1.5 5.5-3.5 7v3l3 2-6 5-6-5 3-2v-3c-2-1.5-3.5-3.5-3.5-7z"
      />
      <path class="robe" d="M3 42q0-11 11-13l6 4 6-4q11 2 11 13z" />
      <path class="sash" d="M26 29l5 1.5Q26 39 17 42H9q12-3 17-13" />
    </>
  ),
};

export function PatricianTile({ patrician }: { patrician: Patrician }) {
  const { colour, sex, value } = patrician;
  return (
    <span class={`alea-patrician ${sex}`} data-region={colour} {...explained(aboutPatrician(patrician))}>
      <svg viewBox="0 0 40 42" aria-hidden="true">
        {BUSTS[sex]}
      </svg>
      <span>
        <Icon art={emblemOf(colour)} size="1em" />
        <b>{numeral(value)}</b>
      </span>
    </span>
  );
}

/** Face down without a value. */
export function FortunaTile({ value, secret }: { value?: number; secret?: boolean }) {
  const about = value ? `${t().fortunaTile(value)}. ${secret ? t().freshTile : ""}` : t().hiddenTiles(1);
  return (
    <span class={`alea-fortuna ${secret || !value ? "secret" : ""}`} {...explained(about.trim())}>
      {value ? <b>{numeral(value)}</b> : <Icon art={ART.fortuna} size="78%" />}
    </span>
  );
}

export function Chip() {
  return (
    <span class="alea-chip">
      <Icon art={ART.chip} size="56%" />
    </span>
  );
}

export function CardBack() {
  return (
    <span class="alea-card-back" aria-hidden="true">
      <b>SP</b>
      <b>QR</b>
    </span>
  );
}

/** A piece with how many there are of it. */
export function Pile({
  count,
  about,
  children,
}: {
  count: number;
  about: string;
  children: ComponentChildren;
}) {
  return (
    <span class={`alea-pile ${count ? "" : "none"}`} {...explained(about)}>
      {children}
      <b>{count}</b>
    </span>
  );
}
