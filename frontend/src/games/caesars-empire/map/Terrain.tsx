import galley from "icon:game-icons/trireme";
import land from "virtual:coastline";
import { Icon } from "../../../ui/Icon";
import { tinted } from "../pieces/regions";
import { boxAt, translate } from "./geometry";
import type { Labels } from "./layout/labels";
import type { MapLayout } from "./layout/layout";
import { project } from "./projection";

const TINT_RADIUS = 125;
const SHIP = { lon: 5.2, lat: 40.4, size: 40 };
const SEAS = [
  { name: "Oceanus", lon: -8.6, lat: 50.3 },
  { name: "Mare Nostrum", lon: 18.7, lat: 34.4 },
];

type Props = { layout: MapLayout; labels: Labels };

/** The map's background, which never changes. It uses no SVG filter, which phones would repaint slowly on each zoom. */
export function Terrain({ layout, labels }: Props) {
  const { regions, cities, coasts } = layout;
  return (
    <g class="ce-terrain">
      {regions.map((region, index) => (
        <radialGradient key={region.id} id={`ce-tint-${index}`} style={tinted(region)}>
          <stop offset="0.35" />
          <stop offset="0.7" stop-opacity="0.45" />
          <stop offset="1" stop-opacity="0" />
        </radialGradient>
      ))}
      {coasts && <Coasts layout={layout} labels={labels} />}
      <g class="ce-tints" clip-path={coasts ? "url(#ce-on-land)" : undefined}>
        {cities.map(({ id, x, y, region }) => (
          <circle key={id} cx={x} cy={y} r={TINT_RADIUS} fill={`url(#ce-tint-${regions.indexOf(region)})`} />
        ))}
      </g>
      {labels.titles.map(({ region, text, ...spot }) => (
        <g key={region.id} class="ce-region" style={tinted(region)} transform={translate(spot)}>
          <Icon art={region.emblem} size={26} x={-13} y={-22} />
          <text y={18}>{text}</text>
        </g>
      ))}
    </g>
  );
}

function Coasts({ layout: { magnification }, labels: { isClear } }: Props) {
  const ship = boxAt(project(SHIP.lon, SHIP.lat, magnification), SHIP.size);
  return (
    <>
      <defs>
        <path id="ce-land" d={land} transform={`scale(${magnification})`} />
        <clipPath id="ce-on-land">
          <use href="#ce-land" />
        </clipPath>
      </defs>
      <use href="#ce-land" class="ce-shallows" stroke-width={26 / magnification} />
      <use href="#ce-land" class="ce-shallows" stroke-width={11 / magnification} />
      <use href="#ce-land" class="ce-ground" stroke-width={1.1 / magnification} />
      {SEAS.map(({ name, lon, lat }) => {
        const at = project(lon, lat, magnification);
        return (
          isClear(boxAt(at, name.length * 12, 20)) && (
            <text key={name} class="ce-sea-name" transform={translate(at)}>
              {name}
            </text>
          )
        );
      })}
      {isClear(ship) && <Icon art={galley} class="ce-ship" size={SHIP.size} x={ship.x} y={ship.y} />}
    </>
  );
}
