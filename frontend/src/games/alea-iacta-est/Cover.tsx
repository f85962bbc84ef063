import { useId } from "preact/hooks";
import { pips } from "../../ui/pieces/pips";

const COLUMNS = [102, 123, 144, 165, 186, 207];
const STARS = [22, 51, 77, 108, 214, 243, 270, 299].map((x, index) => [x, 14 + ((index * 23) % 52)]);
const IVORY = ["#fff6df", "#ecd9ae", "#c9ad78", "#5c1d15"];
const RED = ["#dd5a45", "#b23223", "#7f2016", "#fff3d6"];

/** Dice in mid-throw before a temple at nightfall. */
export function Cover() {
  const sky = useId();
  return (
    <svg viewBox="0 0 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <linearGradient id={sky} x2="0" y2="1">
        <stop stop-color="#16294a" />
        <stop offset="0.6" stop-color="#3c6484" />
        <stop offset="1" stop-color="#e6b873" />
      </linearGradient>
      <rect width="320" height="130" fill={`url(#${sky})`} />
      {STARS.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r="0.9" fill="#ffeec2" />
      ))}
      <path d="M0 112q40-22 84-6t80 4 76-10 80 6v24H0z" fill="#2f4656" />
      <path d="M100 58h120v58H100z" fill="#5c1d15" />
      <path d="M148 76h24v40h-24z" fill="#f3c878" />
      {COLUMNS.map((x) => (
        <g key={x}>
          <path d={`M${x - 2} 60h15v4h-2v48h2v4h-15v-4h2V64h-2z`} fill="#f1e3c2" />
          <path d={`M${x + 7} 64h4v48h-4z`} fill="#cdb688" />
        </g>
      ))}
      <path d="M92 52l68-30 68 30h-4v9H96v-9z" fill="#f1e3c2" />
      <path d="M110 49l50-21 50 21z" fill="#9a2b1f" />
      <circle cx="160" cy="40" r="5" fill="none" stroke="#ecc877" stroke-width="2" />
      <path d="M0 128h320v52H0z" fill="#a9773f" />
      <path d="M94 116h132v5h7v5h7v5H80v-5h7v-5h7z" fill="#dfca9c" />
      <path
        d="M0 141h320M0 160h320M90 131 30 180M137 131l-20 49M183 131l20 49M230 131l60 49"
        stroke="#8a5d2e"
      />
      <g fill="#3b220f" opacity="0.35">
        <ellipse cx="72" cy="160" rx="34" ry="7" />
        <ellipse cx="172" cy="170" rx="27" ry="6" />
        <ellipse cx="258" cy="152" rx="24" ry="5" />
      </g>
      <Cube place="translate(68 116) rotate(-14) scale(0.98)" faces={[6, 3, 5]} shades={IVORY} />
      <Cube place="translate(168 143) rotate(7) scale(0.66)" faces={[1, 4, 2]} shades={RED} />
      <Cube place="translate(258 100) rotate(22) scale(0.8)" faces={[5, 6, 4]} shades={IVORY} />
    </svg>
  );
}

const SIDES = ["matrix(.87 .5 -.87 .5 0 -40)", "matrix(.87 .5 0 1 -34.8 -20)", "matrix(.87 -.5 0 1 0 0)"];

function Cube({ place, faces, shades }: { place: string; faces: number[]; shades: string[] }) {
  return (
    <g transform={place}>
      <path
        d="M0-36l31 18v36L0 36l-31-18v-36z"
        fill={shades[2]}
        stroke={shades[2]}
        stroke-width="6"
        stroke-linejoin="round"
      />
      {faces.map((face, side) => (
        <g key={face} transform={SIDES[side]}>
          <rect width="40" height="40" rx="6" fill={shades[side]} />
          <path d={pips(face)} fill={shades[3]} />
        </g>
      ))}
    </g>
  );
}
