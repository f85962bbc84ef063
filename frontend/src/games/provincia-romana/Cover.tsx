import { useId } from "preact/hooks";

const COLUMNS = [0, 1, 2, 3, 4, 5].map((index) => 129 + index * 11.4);
const PIERS = Array.from({ length: 6 }, (_, index) => index * 17 - 4);
const MERLONS = Array.from({ length: 19 }, (_, index) => 66 + index * 10);
const HOUSES = [
  [82, 100, 24],
  [102, 92, 22],
  [200, 94, 22],
  [218, 102, 24],
] as const;
const SPEARS = [268, 277, 287, 296, 306, 314];

/** A walled town in the morning, with the smoke of the Gauls' fires on the ridge behind it. */
export function Cover() {
  const sky = useId();
  return (
    <svg viewBox="0 0 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <linearGradient id={sky} x2="0" y2="1">
        <stop stop-color="#27506b" />
        <stop offset="0.6" stop-color="#7fa9ae" />
        <stop offset="1" stop-color="#f3d9a0" />
      </linearGradient>
      <rect width="320" height="130" fill={`url(#${sky})`} />
      <circle cx="160" cy="74" r="58" fill="#fff1c6" opacity="0.16" />
      <circle cx="160" cy="74" r="44" fill="#fff1c6" opacity="0.3" />
      <path d="M0 96l34-26 30 20 26-10 70 40H0zM320 84l-52 4-30-12-70 46h152z" fill="#567c80" />
      <path
        d="M292 86c-14-16 8-22-4-38s10-24 4-40c18 14 6 26 16 40s-12 22-16 38z"
        fill="#30414a"
        opacity="0.5"
      />
      <path d="M232 112q36-30 88-26v40z" fill="#2d4440" />
      {SPEARS.map((x, index) => (
        <path
          key={x}
          d="M-2.5 6v-9a2.5 2.5 0 1 1 5 0v9zM4 6v-20l-1-1 1.5-4 1.5 4-1 1v20z"
          fill="#2d4440"
          transform={`translate(${x} ${90 - index * 1.4})`}
        />
      ))}
      <path
        d={`M0 92h96v36H0z${PIERS.map((x) => `M${x + 6} 128v-23a6 6 0 0 1 12 0v23z`).join("")}`}
        fill="#c9ab78"
        fill-rule="evenodd"
      />
      <path d="M0 124q80-8 160-26 80 18 160 22v60H0z" fill="#6f8040" />
      {HOUSES.map(([x, y, width]) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <path d={`M0 0h${width}v30H0z`} fill="#ead8b0" />
          <path d={`M-3 1l6-9h${width - 6}l6 9z`} fill="#b1452c" />
          <path d="M5 6h3v6H5zM14 6h3v6h-3z" fill="#6b4a2c" />
        </g>
      ))}
      <path d="M129 66h62v36h-62z" fill="#8e2c20" />
      <path d="M122 64l38-20 38 20v5h-76zM123 100h74v5h4v16h-82v-16h4z" fill="#fbf1d8" />
      <path d="M136 62l24-12.5 24 12.5z" fill="#d9a441" />
      {COLUMNS.map((x) => (
        <path key={x} d={`M${x - 1} 69h7v2h-1v29h-5V71h-1z`} fill="#fbf1d8" />
      ))}
      <path d={`M66 122h188v28H66z${MERLONS.map((x) => `M${x} 117h6v6h-6z`).join("")}`} fill="#d3b682" />
      <path d="M66 131h188M66 140h188" stroke="#b5965f" />
      {[54, 246].map((x) => (
        <g key={x} transform={`translate(${x} 106)`}>
          <path d="M0 0h20v46H0z" fill="#e2c998" />
          <path d="M-3 1l13-12 13 12z" fill="#b1452c" />
          <path d="M7.5 18v-7a2.5 2.5 0 0 1 5 0v7z" fill="#6b4a2c" />
        </g>
      ))}
      <path d="M150 150v-13a10 10 0 0 1 20 0v13z" fill="#54341f" />
      <path d="M0 146q80 6 160 3t160-3v34H0z" fill="#4f6532" />
      <path d="M150 149h20l22 31h-64z" fill="#ecd7a6" />
      {[0, 1, 2].map((row) => (
        <path
          key={row}
          d={`M${118 - row * 6} ${158 + row * 8}H0M${202 + row * 6} ${158 + row * 8}H320`}
          stroke="#7b62a3"
          stroke-width={3 + row}
          stroke-dasharray={`1 ${4 + row}`}
          stroke-linecap="round"
        />
      ))}
    </svg>
  );
}
