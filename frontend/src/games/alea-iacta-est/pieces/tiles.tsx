/** The tiles and chips. Each is sized by the text around it, and has a tip that explains it. */

import type { ComponentChildren } from "preact";
import { explained } from "../../../ui/feedback/Tip";
import { Icon } from "../../../ui/Icon";
import { t } from "../texts/en.ftl";
import type { Components, Patrician, Province } from "../types.gen";
import { ART, numeral } from "./art";
import { Bust } from "./Bust";
import { aboutPatrician, aboutProvince } from "./names";
import { emblemOf, painted } from "./regions";
import "./pieces.css";

type WithComponents = { components: Components };

export function ProvinceTile({ components, province }: WithComponents & { province: Province }) {
  return (
    <span
      class="alea-province"
      {...painted(components, province.colour)}
      {...explained(aboutProvince(components, province))}
    >
      <Icon art={emblemOf(components, province.colour)} />
      <b>{numeral(province.value, components.province_values)}</b>
    </span>
  );
}

export function PatricianTile({ components, patrician }: WithComponents & { patrician: Patrician }) {
  const { colour, sex, value } = patrician;
  return (
    <span
      class={`alea-patrician ${sex}`}
      {...painted(components, colour)}
      {...explained(aboutPatrician(components, patrician))}
    >
      <Bust components={components} patrician={patrician} />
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
