import { useId } from "preact/hooks";
import { type Plan, SIDE } from "../layout/layout";

export const MARGIN = 26;
const TESSERA = 8;
const REPEAT = 13;
const BORDER = 16;
const ARCS = [690, 545, 400, 268, 150];

/** The same uneven stones at every table: a number from 0 to 1 for each `seed`. */
function uneven(seed: number): number {
  const wave = Math.sin(seed * 12.9898) * 43758.5453;
  return wave - Math.floor(wave);
}

const STONES = Array.from({ length: REPEAT ** 2 }, (_, index) => ({
  x: (index % REPEAT) * TESSERA + uneven(index) * 0.7,
  y: Math.floor(index / REPEAT) * TESSERA + uneven(index + 500) * 0.7,
  tone: uneven(index + 1000) - 0.5,
}));

/** The pavement: rings that close in on the Senate, and the paths, all laid in one grid of stones. */
export function Floor({ plan, senate }: { plan: Plan; senate: string }) {
  const [stones, key, inside] = [useId(), useId(), useId()];
  const { side } = plan;
  const centre = plan.hall(senate);
  const whole = { x: -MARGIN, y: -MARGIN, width: side + 2 * MARGIN, height: side + 2 * MARGIN };
  const inner = side + 2 * (MARGIN - BORDER - 4);
  const field = { x: BORDER + 4 - MARGIN, y: BORDER + 4 - MARGIN, width: inner, height: inner };
  return (
    <g class="qv-floor">
      <pattern id={stones} width={REPEAT * TESSERA} height={REPEAT * TESSERA} patternUnits="userSpaceOnUse">
        {STONES.map(({ x, y, tone }, index) => (
          <rect
            key={index}
            class="qv-stone"
            x={x}
            y={y}
            width={TESSERA - 0.5}
            height={TESSERA - 0.5}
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
      {/* Each with its own kerb, so that where two cross, one bridges the other and is no junction. */}
      {plan.roads.map((road) => (
        <g key={road.id}>
          <path class="qv-kerb" d={road.outline} />
          <path class="qv-road" d={road.outline} />
        </g>
      ))}
      <rect {...whole} rx="6" fill={`url(#${stones})`} />
    </g>
  );
}
