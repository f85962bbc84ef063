import type { IsLand } from "./land";
import { riversPath, sceneryOf } from "./scenery";
import { SYMBOLS } from "./symbols";
import { territoriesOf } from "./territories";
import "./terrain.css";
import galley from "icon:game-icons/trireme";
import land from "virtual:coastline";
import { Icon } from "../../../../ui/Icon";
import { tinted } from "../../pieces/regions";
import { boxAt, translate } from "../geometry";
import type { Labels } from "../layout/labels";
import type { MapLayout } from "../layout/layout";
import { project } from "../projection";

const SHIP = { lon: 5.2, lat: 40.4, size: 40 };
const SEAS = [
  { name: "Oceanus", lon: -8.6, lat: 50.3 },
  { name: "Mare Nostrum", lon: 18.7, lat: 34.4 },
];

type Props = { layout: MapLayout; labels: Labels; isLand: IsLand };

/** The map's background, which never changes. It uses no SVG filter, which phones would repaint slowly on each zoom. */
export function Terrain({ layout, labels, isLand }: Props) {
  const { coasts, magnification } = layout;
  return (
    <g>
      <defs>
        {Object.entries(SYMBOLS).map(([kind, drawing]) => (
          <g key={kind} id={`ce-${kind}`}>
            {drawing}
          </g>
        ))}
      </defs>
      {coasts && <Coasts layout={layout} labels={labels} />}
      <g clip-path={coasts ? "url(#ce-on-land)" : undefined}>
        {territoriesOf(layout).map(({ region, area, border }, index) => (
          <g key={index} class="ce-territory" style={region ? tinted(region) : undefined}>
            <clipPath id={`ce-territory-${index}`}>
              <path d={area} />
            </clipPath>
            <path class="ce-area" d={area} />
            <path class="ce-borderland" d={border} clip-path={`url(#ce-territory-${index})`} />
            <path class="ce-border" d={border} />
          </g>
        ))}
        <path class="ce-rivers" d={riversPath(magnification)} />
      </g>
      {sceneryOf(magnification, labels, isLand).map(({ kind, x, y }, index) => (
        <use key={index} href={`#ce-${kind}`} x={x} y={y} />
      ))}
      {labels.titles.map(({ region, text, ...spot }) => (
        <g key={region.id} class="ce-region" style={tinted(region)} transform={translate(spot)}>
          <Icon art={region.emblem} size={26} x={-13} y={-22} />
          <text y={18}>{text}</text>
        </g>
      ))}
    </g>
  );
}

function Coasts({ layout: { magnification }, labels: { isClear } }: Omit<Props, "isLand">) {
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
