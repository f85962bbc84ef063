/** The pieces as they stand on the map, and in the pictures of the rules. Cities are drawn around 0, 0. */

import type { Colour } from "../../../net/types.gen";
import { Icon } from "../../../ui/Icon";
import { EMBLEMS } from "../../../ui/pieces/Emblem";
import { distance } from "../../../ui/pieces/points";
import { TREASURES } from "../pieces/art";
import { tinted } from "../pieces/regions";
import type { Treasure } from "../types.gen";
import { along, pathThrough, portion, translate } from "./geometry";
import type { CitySite, MapLink } from "./layout/layout";
import "./shapes.css";

const SLOT = { pitch: 27, gap: 5, width: 10 };
/** The room left around a city by roads and by slots, and between two roads of one link. */
const CLEARANCE = { city: 12, slots: 26, joint: 7 };

type Span = Pick<MapLink, "line" | "roads">;

export function Rome() {
  return (
    <g class="ce-rome">
      <circle class="ce-halo" r={31} />
      <ellipse class="ce-hill" cy={15} rx={33} ry={13} />
      <path class="ce-house" d="M4 16V-8q13-6 26 0v24q-13 6-26 0z" />
      <path class="ce-arches" d="M7-2q10-4 21 0M7 6q10 3 21 0M7 13q10 4 21 0" />
      <path class="ce-house" d="M-30 16V-2h14v18z" />
      <path class="ce-gilt" d="M-31-2a8 9 0 0 1 16 0z" />
      <path class="ce-house" d="M-17 20v-34h26v34zM-20 20h32v4h-32z" />
      <path class="ce-columns" d="M-11.5-10v29M-4-10v29M3.5-10v29" />
      <path class="ce-roof" d="M-21-13L-4-27l17 14z" />
      <circle class="ce-gilt" cx={-4} cy={-18} r={3} />
    </g>
  );
}

/** A claimed city: a walled town with its owner's roofs and banner. */
export function Keep({ colour }: { colour: Colour }) {
  return (
    <g class="ce-claimed" data-colour={colour}>
      <circle class="ce-halo" r={25} />
      <g>
        <ellipse class="ce-hill" cy={13} rx={25} ry={8} />
        <path class="ce-house" d="M-13 2v-13h11V2zM-2 2v-17h13V2z" />
        <path class="ce-roof" d="M-15-10l7.5-7 7.5 7zM-4-14l8.5-8 8.5 8z" />
        <path class="ce-house" d="M-15 16V-1h30v17zM-22 15V-5h8v20zM14 15V-5h8v20z" />
        <path class="ce-roof" d="M-24-4l6-8 6 8zM12-4l6-8 6 8zM-10-4h20v20L0 21l-10-5z" />
        <Icon art={EMBLEMS[colour]} size={17} x={-8.5} y={-1.5} />
      </g>
    </g>
  );
}

/** A free city: a town in its region's colour, with its value on the wall and its treasure at the gate. */
export function Plaque({ city, treasure }: { city: Pick<CitySite, "region" | "value">; treasure: Treasure }) {
  return (
    <g class="ce-plaque" style={tinted(city.region)} data-treasure={treasure}>
      <rect class="ce-glow" x={-32} y={-22} width={64} height={44} rx={16} />
      <rect class="ce-halo" x={-34} y={-25} width={68} height={50} rx={16} />
      <g class="ce-town">
        <path class="ce-house" d="M-26 0v-12h11V0zM-15 0v-17h14V0zM-1 0v-15h10V0zM9 0v-13h12V0z" />
        <path class="ce-roof" d="M-28-11l7.5-7 7.5 7zM-17-16l9-8 9 8zM7-12l3-6h10l3 6z" />
        <path class="ce-columns" d="M-11-13v6M-5-13v6" />
        <path class="ce-tile" d="M-30 19V-7h5v3h4v-3h5v3h4v-3h5v3H14v23z" />
        <circle class="ce-tray" cx={15} cy={5} r={16} />
        <Icon art={TREASURES[treasure]} class="ce-goods" size={25} x={2.5} y={-7.5} />
        <text x={-21} y={15} font-size={Math.min(22, 30 / String(city.value).length)}>
          {city.value}
        </text>
        <Icon art={city.region.emblem} class="ce-crest" size={13} x={-14} y={2} />
      </g>
    </g>
  );
}

export function FreeLink({ line, roads }: Span) {
  const length = distance(along(line, 0), along(line, 1));
  const pitch = Math.min(SLOT.pitch, (length - 2 * CLEARANCE.slots) / roads);
  return (
    <>
      <path class="ce-track" d={pathThrough(line)} />
      {Array.from({ length: roads }, (_, index) => {
        const share = 0.5 + ((index - (roads - 1) / 2) * pitch) / length;
        const [from, to] = [along(line, share - 0.02), along(line, share + 0.02)];
        const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
        const width = pitch - Math.min(SLOT.gap, pitch / 4);
        return (
          <rect
            key={index}
            class="ce-slot"
            transform={`${translate(along(line, share))} rotate(${angle.toFixed(1)})`}
            x={width / -2}
            y={SLOT.width / -2}
            width={width}
            height={SLOT.width}
            rx={2.5}
          />
        );
      })}
    </>
  );
}

/** Paved roads with a milestone on each, or a lane with a ship where `atSea` says so. */
export function PavedLink({ line, roads, colour, atSea = [] }: Span & { colour: Colour; atSea?: boolean[] }) {
  const length = distance(along(line, 0), along(line, 1));
  const pitch = (length - 2 * CLEARANCE.city + CLEARANCE.joint) / roads;
  return (
    <>
      {Array.from({ length: roads }, (_, index) => {
        const start = CLEARANCE.city + index * pitch;
        const [from, to] = [start / length, (start + pitch - CLEARANCE.joint) / length];
        const path = pathThrough(portion(line, from, to));
        const isAtSea = atSea[index];
        return (
          <g key={index} data-lane={isAtSea || undefined} class="ce-road" data-colour={colour}>
            <path class="ce-kerb" d={path} />
            <path class="ce-paving" d={path} />
            {!isAtSea && <path class="ce-joints" d={path} />}
            <g transform={translate(along(line, (from + to) / 2))}>
              <g class="ce-piece">
                {isAtSea && <path class="ce-hull" d="M-18 0q2 6 7 6h22q5-1 7-9 2 15-8 15h-20q-9-1-8-12z" />}
                <path
                  class="ce-marker"
                  d={isAtSea ? "M-9-14H9q3 9 0 18H-9q-3-9 0-18z" : "M-9 7V-5a9 9 0 0 1 18 0V7z"}
                />
                <Icon art={EMBLEMS[colour]} size={14} x={-7} y={isAtSea ? -12 : -10} />
              </g>
            </g>
          </g>
        );
      })}
    </>
  );
}

/** The ribbon under a way home. */
export function WayHome({ d }: { d: string }) {
  return (
    <>
      <path class="ce-way-edge" d={d} />
      <path class="ce-way" d={d} />
    </>
  );
}
