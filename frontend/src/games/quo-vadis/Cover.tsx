/** The game's picture on the home page. */

import { useId } from "preact/hooks";
import { Wreath } from "../../ui/pieces/Wreath";
import { HEAD, TOGA } from "./pieces/senator-outline";

const COLUMNS = [104, 124, 144, 168, 188, 208];
const STEPS = [0, 1, 2, 3, 4, 5, 6];
/** Where each senator stands, how large, how he leans, and the colour of his sash. */
const SENATORS = [
  [160, 88, 0.55, 0, "#8043a6"],
  [198, 110, 0.75, -4, "#35823f"],
  [226, 132, 1.1, 5, "#edb826"],
  [262, 134, 1.15, -6, "#c4372a"],
  [58, 136, 1.45, 6, "#c4372a"],
  [104, 138, 1.4, -7, "#2a68b8"],
] as const;

/** Senators who put their heads together on the steps of the Senate house, at dusk. */
export function Cover() {
  const sky = useId();
  return (
    <svg viewBox="0 0 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <radialGradient id={sky} cy="0.5" r="0.7">
        <stop stop-color="#b0567a" />
        <stop offset="0.5" stop-color="#5d2a5e" />
        <stop offset="1" stop-color="#281a3d" />
      </radialGradient>
      <rect width="320" height="180" fill={`url(#${sky})`} />
      <path
        d="M0 112V88l14-7 14 7v4h8a16 16 0 0 1 32 0h6V60h-2l5-9 5 9h-2v52zm320 0V84l-17-8-17 8v8h-6V74l-16-7-16 7v16l-12 5v17z"
        fill="#2c1a3a"
      />
      <path d="M104 52h112v50H104z" fill="#5c1d15" />
      <path d="M150 62h20v40h-20z" fill="#ffd98a" />
      <path d="M94 47l66-24 66 24v7H94z" fill="#f3e3bf" />
      <path d="M112 45l48-17 48 17z" fill="#9a2b1f" />
      <svg x="152.5" y="30" width="15" height="15" style={{ color: "#ecc877" }} aria-hidden="true">
        <Wreath />
      </svg>
      {COLUMNS.map((x) => (
        <path key={x} d={`M${x - 2} 54h12v3h-2v42h2v3h-12v-3h2V57h-2z`} fill="#ead6a9" />
      ))}
      <path d="M0 110h320v70H0z" fill="#3b2340" />
      {STEPS.map((step) => (
        <g key={step} transform={`translate(160 ${102 + step * (7 + step * 0.7)})`}>
          <path d={`M${-68 - step * 20} 0H${68 + step * 20}v18H${-68 - step * 20}z`} fill="#b89a6c" />
          <path
            d={`M${-68 - step * 20} 0H${68 + step * 20}v${3 + step}H${-68 - step * 20}z`}
            fill="#dcc596"
          />
        </g>
      ))}
      <path d="M150 102h20l22 78h-64z" fill="#9a2b1f" opacity="0.9" />
      {SENATORS.map(([x, y, size, lean, sash]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${size})`}>
          <ellipse cy="22" rx="20" ry="3" fill="#3b2340" opacity="0.45" />
          <g transform={`rotate(${lean} 0 22)`} stroke="#4a3324" stroke-width="0.7">
            <path d={TOGA} fill="#fdf6e4" />
            <path d="M5-9.5l6 3.5Q4 10-16.5 15l1-7Q0 3 5-9.5z" fill={sash} />
            <circle {...HEAD} fill="#dba878" />
          </g>
        </g>
      ))}
    </svg>
  );
}
