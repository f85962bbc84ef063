/** The pieces as they stand on the map, and in the pictures of the rules. Cities are drawn around 0, 0. */

import type { Colour } from "../../../net/types.gen";
import { Icon } from "../../../ui/Icon";
import { EMBLEMS } from "../../../ui/pieces/Emblem";
import { distance } from "../../../ui/pieces/points";
import { ART, TREASURES } from "../pieces/art";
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
      <circle class="ce-halo" r={29} />
      <circle class="ce-seal" r={25} />
      <circle class="ce-rim" r={21.5} />
      <Icon art={ART.rome} size={30} x={-15} y={-16} />
    </g>
  );
}

export function Keep({ colour }: { colour: Colour }) {
  return (
    <g class="ce-claimed" data-colour={colour}>
      <circle class="ce-halo" r={19} />
      <path class="ce-keep" d="M-12 12V-13h6v4h3v-4h6v4h3v-4h6V12z" />
      <Icon art={EMBLEMS[colour]} size={17} x={-8.5} y={-7} />
    </g>
  );
}

export function Plaque({ city, treasure }: { city: Pick<CitySite, "region" | "value">; treasure: Treasure }) {
  return (
    <g class="ce-plaque" style={tinted(city.region)} data-treasure={treasure}>
      <rect class="ce-glow" x={-32} y={-22} width={64} height={44} rx={13} />
      <rect class="ce-halo" x={-32} y={-22} width={64} height={44} rx={13} />
      <rect class="ce-tile" x={-28} y={-18} width={56} height={36} rx={9} />
      <rect class="ce-tray" x={-6} y={-16} width={32} height={32} rx={7} />
      <Icon art={TREASURES[treasure]} class="ce-goods" size={27} x={-3.5} y={-13.5} />
      <text x={-17} y={1} font-size={Math.min(21, 35 / String(city.value).length)}>
        {city.value}
      </text>
      <Icon art={city.region.emblem} class="ce-crest" size={13} x={-23.5} y={3} />
      <rect class="ce-veil" x={-29} y={-19} width={58} height={38} rx={10} />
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

export function PavedLink({ line, roads, colour }: Span & { colour: Colour }) {
  const length = distance(along(line, 0), along(line, 1));
  const pitch = (length - 2 * CLEARANCE.city + CLEARANCE.joint) / roads;
  return (
    <>
      {Array.from({ length: roads }, (_, index) => {
        const start = CLEARANCE.city + index * pitch;
        const [from, to] = [start / length, (start + pitch - CLEARANCE.joint) / length];
        const path = pathThrough(portion(line, from, to));
        return (
          <g key={index} class="ce-road" data-colour={colour}>
            <path class="ce-kerb" d={path} />
            <path class="ce-paving" d={path} />
            <g transform={translate(along(line, (from + to) / 2))}>
              <g class="ce-piece">
                <circle r={9.5} />
                <Icon art={EMBLEMS[colour]} size={14} x={-7} y={-7} />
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
