import galley from "icon:game-icons/trireme";
import land from "virtual:coastline";
import { Icon } from "../../../ui/Icon";
import { REGIONS } from "../art";
import type { OnStage } from "../stage";
import { project, translate } from "./projection";

const TINT_RADIUS = 125;

const SEAS = [
  { name: "Oceanus", at: project(-8.6, 50.3) },
  { name: "Mare Nostrum", at: project(18.7, 34.4) },
];

/** Everything that never changes. It uses no SVG filter, which phones would repaint slowly on each zoom. */
export function Terrain({ stage: { atlas, components } }: OnStage) {
  const regions = [...new Set(atlas.cities.map((city) => city.region))];
  return (
    <g class="ce-terrain">
      <defs>
        <path id="ce-land" d={land} />
        <clipPath id="ce-on-land">
          <use href="#ce-land" />
        </clipPath>
        {regions.map((region) => (
          <radialGradient key={region} id={`ce-tint-${region}`} data-region={region}>
            <stop offset="0.35" />
            <stop offset="0.7" stop-opacity="0.45" />
            <stop offset="1" stop-opacity="0" />
          </radialGradient>
        ))}
      </defs>
      <use href="#ce-land" class="ce-shallows" stroke-width="26" />
      <use href="#ce-land" class="ce-shallows" stroke-width="11" />
      <use href="#ce-land" class="ce-ground" />
      <g class="ce-tints" clip-path="url(#ce-on-land)">
        {atlas.cities.map(({ id, x, y, region }) => (
          <circle key={id} cx={x} cy={y} r={TINT_RADIUS} fill={`url(#ce-tint-${region})`} />
        ))}
      </g>
      <use href="#ce-land" class="ce-shore" />
      {SEAS.map(({ name, at }) => (
        <text key={name} class="ce-sea-name" transform={translate(at)}>
          {name}
        </text>
      ))}
      <Icon art={galley} class="ce-ship" size={40} {...project(4.4, 40.9)} />
      {regions.map((region) => {
        const art = REGIONS[region];
        return (
          art && (
            <g
              key={region}
              class="ce-region"
              data-region={region}
              transform={translate(project(art.lon, art.lat))}
            >
              <Icon art={art.emblem} size={26} x={-13} y={-24} />
              <text y={16}>{components.regions[region]}</text>
            </g>
          )
        );
      })}
    </g>
  );
}
