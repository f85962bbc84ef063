/** Senators, laurels and Caesar. Each is drawn around the origin, for the board, and boxed, for text. */

import type { Colour } from "../../../net/types.gen";
import { Icon } from "../../../ui/Icon";
import { EMBLEMS } from "../../../ui/pieces/Emblem";
import { roman } from "../../../ui/pieces/roman";
import { Wreath } from "../../../ui/pieces/Wreath";
import { ART } from "../art";
import { laurelName, laurelNames } from "../labels/names";
import type { Laurel } from "../types.gen";
import { HEAD, TOGA } from "./senator-outline";
import "./pieces.css";

export function SenatorShape({ colour }: { colour: Colour }) {
  return (
    <g class="qv-senator" data-colour={colour}>
      <ellipse class="qv-shadow" cy="22" rx="19" ry="4" />
      <path d={TOGA} />
      <path class="qv-fold" d="M4-9.5Q11.5-8 13-1q2 7 4.5 19q.5 4-2.5 4H7Q11 4 4-9.5z" />
      <circle {...HEAD} />
      <Icon art={EMBLEMS[colour]} size={21} x={-10.5} y={-3} />
    </g>
  );
}

export function LaurelShape({ value, caesar }: Laurel) {
  return (
    <g class="qv-laurel" data-value={Math.min(value, 6)}>
      <rect class="qv-shadow" x="-22" y="-20" width="45" height="45" rx="8" />
      <rect class="qv-tile" x="-22" y="-22" width="44" height="44" rx="8" />
      <svg x="-23" y="-24" width="46" height="46" aria-hidden="true">
        <Wreath />
      </svg>
      <text y="6.5" textLength={roman(value).length > 3 ? 36 : undefined} lengthAdjust="spacingAndGlyphs">
        {roman(value)}
      </text>
      {caesar && (
        <g transform="translate(17 -17) scale(0.48)">
          <CaesarShape />
        </g>
      )}
    </g>
  );
}

export function CaesarShape() {
  return (
    <g class="qv-caesar">
      <circle class="qv-shadow" cy="2.5" r="25" />
      <circle r="24" />
      <Icon art={ART.caesar} size={36} x={-18} y={-19} />
    </g>
  );
}

export function Senator({ colour }: { colour: Colour }) {
  return (
    <svg class="qv-inline-senator" viewBox="-20 -25 40 52" aria-hidden="true">
      <SenatorShape colour={colour} />
    </svg>
  );
}

export function Token({ value, caesar = false }: { value: number; caesar?: boolean }) {
  return (
    <svg class="qv-token" viewBox="-24 -24 48 50" role="img" aria-label={laurelName({ value, caesar })}>
      <LaurelShape value={value} caesar={caesar} />
    </svg>
  );
}

export function Tokens({ values }: { values: number[] }) {
  return (
    <span class="qv-tokens" role="img" aria-label={laurelNames(values)}>
      {values.map((value, index) => (
        <Token key={index} value={value} />
      ))}
    </span>
  );
}
