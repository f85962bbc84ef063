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

export function SenatorShape({ colour, votes }: { colour: Colour; votes?: boolean }) {
  return (
    <g class="qv-senator" data-colour={colour}>
      <ellipse class="qv-shadow" cy="22" rx="19" ry="4" />
      {votes && (
        <g class="qv-arm">
          <path class="qv-toga" d="M8-4l9-13 6 4-8 16z" />
          <path class="qv-skin" d="M17-16l-3-5 2-1 2 1 1-8 7 1-3 15z" />
        </g>
      )}
      <path class="qv-toga" d={TOGA} />
      <path class="qv-fold" d="M4-9.5Q11.5-8 13-1q2 7 4.5 19q.5 4-2.5 4H7Q11 4 4-9.5z" />
      <circle class="qv-skin" {...HEAD} />
      <path class="qv-toga" d="M-7.5-15a7.5 8 0 1 1 15 0Q4-20 0-19.5T-7.5-15z" />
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

export function CaesarToken() {
  return (
    <svg class="qv-token" viewBox="-26 -26 52 54" aria-hidden="true">
      <CaesarShape />
    </svg>
  );
}

export function Senator({ colour, votes }: { colour: Colour; votes?: boolean }) {
  return (
    <svg class="qv-inline-senator" viewBox="-20 -25 40 52" aria-hidden="true">
      <SenatorShape colour={colour} votes={votes} />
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
