import coliseum from "icon:game-icons/coliseum";
import { useId } from "preact/hooks";
import { Icon } from "../../ui/Icon";

const HORIZON = 104;
const RAYS = Array.from({ length: 11 }, (_, index) => index * 18 - 90);
const ARCHES = Array.from({ length: 7 }, (_, index) => 204 + index * 18);
/** How far below the horizon each course of paving lies. */
const COURSES = [4, 9, 16, 25, 37, 53, 74];
const CYPRESSES = [
  [118, 112, 0.42],
  [92, 124, 0.7],
  [52, 146, 1.15],
  [226, 128, 0.66],
  [282, 160, 1.2],
] as const;

/** A paved road that runs to Rome against the evening sun. */
export function Cover() {
  const sky = useId();
  return (
    <svg viewBox="0 0 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <linearGradient id={sky} x2="0" y2="1">
        <stop stop-color="#8f2a1e" />
        <stop offset="0.55" stop-color="#d9713a" />
        <stop offset="1" stop-color="#f3c878" />
      </linearGradient>
      <rect width="320" height={HORIZON + 4} fill={`url(#${sky})`} />
      <g transform={`translate(160 ${HORIZON - 10})`} fill="#ffe7ad">
        {RAYS.map((angle) => (
          <path key={angle} d="M0 0-15-200h30z" opacity="0.12" transform={`rotate(${angle})`} />
        ))}
        <circle r="54" opacity="0.3" />
        <circle r="44" />
      </g>
      <path d="M0 88q34-18 66-4t70 20H0zM320 78q-44-8-74 10t-60 16h134z" fill="#a9492c" opacity="0.75" />
      <path
        d={`M198 106V83h122v23z${ARCHES.map((x) => `M${x} 106V94a6 6 0 0 1 12 0v12z`).join("")}`}
        fill="#70281c"
        fill-rule="evenodd"
      />
      <g style={{ color: "#5c1d15" }}>
        <Icon art={coliseum} size={60} x={130} y={HORIZON - 54} />
      </g>
      <path d="M0 104h320v76H0z" fill="#7c7a38" />
      <path d="M0 122q70-16 160-8t160 2v64H0z" fill="#5f6a31" />
      <path d="M0 152q80-22 160-10t160-4v42H0z" fill="#46562b" />
      <path d="M154 104h12l82 76H72z" fill="#ecd7a6" />
      <g stroke="#b08f58" fill="none">
        {COURSES.map((depth) => (
          <path key={depth} d={`M${154 - depth * 1.08} ${HORIZON + depth}h${12 + depth * 2.16}`} />
        ))}
        <path d="M157 104l-41 76M160 104v76M163 104l41 76" stroke-dasharray="9 7 12 16 24" />
        <path d="M154 104l-82 76M166 104l82 76" stroke="#8a6a3a" stroke-width="2" />
      </g>
      {CYPRESSES.map(([x, y, size]) => (
        <path
          key={x}
          d="M-1.5 0v-6C-13-12-8-44 0-70 8-44 13-12 1.5-6v6z"
          fill="#26351f"
          transform={`translate(${x} ${y}) scale(${size})`}
        />
      ))}
    </svg>
  );
}
