/** The tiles and chips. Each is sized by the text around it, and has a tip that explains it. */

import type { ComponentChildren } from "preact";
import { explained } from "../../../ui/feedback/Tip";
import { Icon } from "../../../ui/Icon";
import { t } from "../texts/en.ftl";
import type { Components, Patrician, Province } from "../types.gen";
import { ART, numeral } from "./art";
import { aboutPatrician, aboutProvince } from "./names";
import { emblemOf, painted } from "./regions";
import "./pieces.css";

type WithComponents = { components: Components };

export function ProvinceTile({ components, province }: WithComponents & { province: Province }) {
  return (
    <span
      class="alea-province"
      {...painted(components, province.colour)}
      {...explained(aboutProvince(province))}
    >
      <Icon art={emblemOf(components, province.colour)} />
      <b>{numeral(province.value, components.province_values)}</b>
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

export function PatricianTile({ components, patrician }: WithComponents & { patrician: Patrician }) {
  const { colour, sex, value } = patrician;
  return (
    <span
      class={`alea-patrician ${sex}`}
      {...painted(components, colour)}
      {...explained(aboutPatrician(patrician))}
    >
      <svg viewBox="0 0 40 42" aria-hidden="true">
        {BUSTS[sex]}
      </svg>
      <span>
        <Icon art={emblemOf(components, colour)} size="1em" />
        <b>{numeral(value, components.patrician_values)}</b>
      </span>
    </span>
  );
}

type FortunaProps = WithComponents & { value: number; secret?: boolean };

export function FortunaTile({ components, value, secret }: FortunaProps) {
  const about = secret
    ? `${t("fortunaTile", { n: value })}. ${t("freshTile")}`
    : t("fortunaTile", { n: value });
  const values = components.fortuna.tiles.map((batch) => batch.value);
  return (
    <span class={`alea-fortuna ${secret ? "secret" : ""}`} {...explained(about)}>
      <b>{numeral(value, values)}</b>
    </span>
  );
}

export function FortunaBack() {
  return (
    <span class="alea-fortuna secret">
      <Icon art={ART.fortuna} size="78%" />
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
  return <span class="alea-card-back" aria-hidden="true" />;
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
