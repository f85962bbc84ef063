/** The board's background, which never changes during a game. */

import { useId } from "preact/hooks";
import { type Layout, SIDE } from "../layout/layout";
import { Garden } from "./Garden";

export const MARGIN = 26;
const STONE = 8;
const REPEAT = 13;
const BORDER = 16;
const ARCS = [690, 545, 400, 268, 150];

/** A number from 0 to 1 for each `seed`, so that the stones are uneven but the same at every table. */
function noise(seed: number): number {
  const wave = Math.sin(seed * 12.9898) * 43758.5453;
  return wave - Math.floor(wave);
}

const STONES = Array.from({ length: REPEAT ** 2 }, (_, index) => ({
  x: (index % REPEAT) * STONE + noise(index) * 0.7,
  y: Math.floor(index / REPEAT) * STONE + noise(index + 500) * 0.7,
  tone: noise(index + 1000) - 0.5,
}));

/** Rings around the Senate and the paths, under one pattern of mosaic stones. */
export function Floor({ layout, senate }: { layout: Layout; senate: string }) {
  const [stones, key, inside] = [useId(), useId(), useId()];
  const { side } = layout;
  const centre = layout.committee(senate);
  const whole = { x: -MARGIN, y: -MARGIN, width: side + 2 * MARGIN, height: side + 2 * MARGIN };
  const inner = side + 2 * (MARGIN - BORDER - 4);
  const field = { x: BORDER + 4 - MARGIN, y: BORDER + 4 - MARGIN, width: inner, height: inner };
  return (
    <g>
      <pattern id={stones} width={REPEAT * STONE} height={REPEAT * STONE} patternUnits="userSpaceOnUse">
        {STONES.map(({ x, y, tone }, index) => (
          <rect
            key={index}
            class="qv-stone"
            x={x}
            y={y}
            width={STONE - 0.5}
            height={STONE - 0.5}
            rx="1.2"
            fill={tone > 0 ? "#fff" : "#2b1606"}
            fill-opacity={Math.abs(tone) * 0.17}
          />
        ))}
      </pattern>
      <pattern id={key} width="20" height={BORDER} y={2 - MARGIN} patternUnits="userSpaceOnUse">
        <path class="qv-key" d="M0 14h15V2H5v8h5V6M15 14h5" />
      </pattern>
      <clipPath id={inside}>
        <rect {...field} />
      </clipPath>
      <rect class="qv-border" {...whole} rx="6" />
      {[0, 90, 180, 270].map((turn) => (
        <rect
          key={turn}
          x={field.x}
          y={2 - MARGIN}
          width={inner}
          height={BORDER}
          fill={`url(#${key})`}
          transform={`rotate(${turn} ${side / 2} ${side / 2})`}
        />
      ))}
      <g clip-path={`url(#${inside})`}>
        <rect class="qv-ring" data-ring="0" {...field} />
        {ARCS.map((usual) => (usual * side) / SIDE).map((radius, index) => (
          <g key={radius}>
            <circle class="qv-ring" data-ring={index + 1} cx={centre.x} cy={centre.y - 40} r={radius} />
            <circle class="qv-beads" cx={centre.x} cy={centre.y - 40} r={radius} />
          </g>
        ))}
      </g>
      {/* Each path has its own outline, so that a crossing looks like a bridge and not like a junction. */}
      {layout.paths.map((path) => (
        <g key={path.id}>
          <path class="qv-path-edge" d={path.outline} />
          <path class="qv-path" d={path.outline} />
        </g>
      ))}
      <rect {...whole} rx="6" fill={`url(#${stones})`} />
      <Garden layout={layout} />
    </g>
  );
}
