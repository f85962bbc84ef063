/** The pictures of the rules, made of the table's own pieces and figures. */

import type { ComponentChildren } from "preact";
import { Icon } from "../../../ui/Icon";
import { Figure, Table } from "../../../ui/prose";
import { inRegionOrder, KINDS } from "../holdings/stacks";
import { pathThrough, translate } from "../map/geometry";
import { layOut } from "../map/layout/layout";
import { FreeLink, Keep, PavedLink, Plaque, Rome, WayHome } from "../map/shapes";
import { TREASURES } from "../pieces/art";
import { CityToken, Token } from "../pieces/pieces";
import { regionsOf, tinted } from "../pieces/regions";
import { t as board } from "../texts/en.ftl";
import type { Components, Points, Treasure } from "../types.gen";
import { t } from "./texts/en.ftl";
import "./help.css";

const [ROME, NEAR, FAR] = [
  { x: 34, y: 48 },
  { x: 140, y: 48 },
  { x: 278, y: 48 },
];

type WithComponents = { components: Components };

export function Turn({ components }: WithComponents) {
  const [city] = layOut(components, "small").cities.toSorted((a, b) => b.value - a.value);
  const { per_road } = components.points;
  const blue = <PavedLink line={[ROME, NEAR]} roads={1} colour="blue" />;
  return (
    <div class="ce-steps">
      <Step caption={t("before")}>
        {blue}
        <FreeLink line={[NEAR, FAR]} roads={2} />
        <g transform={translate(FAR)}>{city && <Plaque city={city} treasure="grapes" />}</g>
      </Step>
      <Step caption={t("after", { blue: per_road, red: 2 * per_road })}>
        <WayHome d={pathThrough([ROME, FAR])} />
        {blue}
        <PavedLink line={[NEAR, FAR]} roads={2} colour="red" />
        <g transform={translate(FAR)}>
          <Keep colour="red" />
        </g>
        <text class="ce-earned" x={92} y={24} data-colour="blue">
          +{per_road}
        </text>
        {[180, 240].map((x) => (
          <text key={x} class="ce-earned" x={x} y={24} data-colour="red">
            +{per_road}
          </text>
        ))}
      </Step>
    </div>
  );
}

function Step({ caption, children }: { caption: string; children: ComponentChildren }) {
  return (
    <Figure caption={caption}>
      <svg class="ce-drawing" viewBox="0 0 320 86" aria-hidden="true">
        {children}
        <g transform={translate(ROME)}>
          <Rome />
        </g>
        <g transform={translate(NEAR)}>
          <Keep colour="blue" />
        </g>
      </svg>
    </Figure>
  );
}

/** Two cities of one region, and one of another. */
export function BestCities({ components }: WithComponents) {
  const layout = layOut(components, "small");
  const ids = layout.cities.map(({ id }) => id);
  const cities = inRegionOrder(layout, [...new Set([...ids.slice(1, 3), ...ids.slice(-1)])]);
  const best = cities.filter((city, index) => city.region !== cities[index - 1]?.region);
  return (
    <Example points={best.reduce((sum, { value }) => sum + value, 0)}>
      {cities.map((city) => (
        <CityToken key={city.id} city={city} spare={!best.includes(city)} />
      ))}
    </Example>
  );
}

export function Collection({ of, scale }: { of: Treasure[]; scale: number[] }) {
  const tokens = of.slice(0, scale.length);
  return (
    <Example points={scale[tokens.length - 1] ?? 0}>
      {tokens.map((treasure, index) => (
        <Token key={index} treasure={treasure} />
      ))}
    </Example>
  );
}

function Example({ points, children }: { points: number; children: ComponentChildren }) {
  return (
    <span class="ce-example ce-tokens row">
      {children} <b>= {points}</b>
    </span>
  );
}

const SCALES = ["different_goods", "same_goods", "gold"] as const;

/** A row for each number of tokens, so that scales of any length fit a phone. */
export function Scales({ points }: { points: Points }) {
  const longest = Math.max(...SCALES.map((scale) => points[scale].length));
  return (
    <Table
      class="ce-scales"
      heads={[t("tokens"), ...SCALES.map((scale) => board(`category-${scale}`))]}
      rows={Array.from({ length: longest }, (_, index) => [
        index + 1,
        ...SCALES.map((scale) => points[scale][index]),
      ])}
    />
  );
}

export function Legend({ components }: WithComponents) {
  return (
    <>
      <ul class="ce-legend">
        {KINDS.map((treasure) => (
          <li key={treasure}>
            <span class="ce-token" data-treasure={treasure}>
              <Icon art={TREASURES[treasure]} size="78%" />
            </span>
            {board(`treasure-${treasure}`)}
          </li>
        ))}
      </ul>
      <ul class="ce-legend">
        {regionsOf(components).map((region) => (
          <li key={region.id}>
            <span class="ce-city-token" style={tinted(region)}>
              <Icon art={region.emblem} />
            </span>
            <bdi>{region.name}</bdi>
          </li>
        ))}
      </ul>
    </>
  );
}
