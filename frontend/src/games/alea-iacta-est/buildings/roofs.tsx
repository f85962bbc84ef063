/** The top of each building. A roof stretches to its building's width; buildings.css colours it. */

import type { ComponentChildren } from "preact";
import type { Building } from "../types.gen";

function repeated(count: number, shape: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => shape(index)).join("");
}

const tower = (x: number) => (
  <g transform={`translate(${x})`}>
    <path class="wood" d="M5 16h34v40H5z" />
    <path class="opening" d="M10 18h10v10H10zM24 18h10v10H24z" />
    <path class="beam" d="M5 32h34M5 32l34 24M39 32L5 56" />
    <path class="tile" d="M0 17 22 1l22 16z" />
  </g>
);

const tiled = (rows: number) => (
  <>
    <path class="tile" d="M0 52 10 10h280l10 42z" />
    <path
      class="joint"
      d={repeated(rows + 1, (i) => `M${10 + (i * 280) / rows} 10L${(i * 300) / rows} 52`)}
    />
    <path class="joint" d="M6.5 24h287M3.5 38h293" />
    <path class="stone" d="M8 4h284v7H8zM0 50h300v6H0z" />
  </>
);

const ROOFS: Record<Building, ComponentChildren> = {
  temple: (
    <>
      <path class="gilt" d="M150 0l7 9h-14zM3 49l2-13 10 10zM297 49l-2-13-10 10z" />
      <path class="stone" d="M0 56v-7L150 6l150 43v7z" />
      <path class="paint" d="M34 47 150 14l116 33z" />
      <path
        class="gilt-line"
        d="M138 33a12 12 0 1 0 24 0a12 12 0 1 0-24 0h24M150 21v24M141.5 24.5l17 17M158.5 24.5l-17 17M132 39q-12-12-22-2t-26 5M168 39q12-12 22-2t26 5"
      />
      <path class="shadow" d={repeated(29, (i) => `M${7 + i * 10} 51h5v4h-5z`)} />
    </>
  ),
  senate: (
    <>
      <path class="brick" d="M10 56V22L150 5l140 17v34z" />
      <path class="joint" d="M10 30h280M10 38h280M10 46h280" />
      <path class="stone" d="M2 25v-6L150 0l148 19v6L150 7z" />
      <path class="stone" d={repeated(3, (i) => `M${75 + i * 60} 56V37a15 14 0 0 1 30 0v19z`)} />
      <path class="opening" d={repeated(3, (i) => `M${79 + i * 60} 54V37a11 10 0 0 1 22 0v17z`)} />
      <path class="gilt-line" d={repeated(3, (i) => `M${90 + i * 60} 28v26m-11-13h22`)} />
    </>
  ),
  castrum: (
    <>
      <path class="beam" d="M150 34V1" />
      <path class="paint" d="M137 5h26v19l-6.5-3-6.5 3-6.5-3-6.5 3z" />
      <path class="gilt-line" d="M134 5h32M145 13a5 4 0 1 0 10 0a5 4 0 1 0-10 0" />
      <path class="wood" d={repeated(22, (i) => `M${40 + i * 10} 56V36l5-8 5 8v20z`)} />
      <path class="beam" d="M40 47h220" />
      {tower(0)}
      {tower(256)}
    </>
  ),
  forum: tiled(44),
  latrine: tiled(20),
};

export function Roof({ building }: { building: Building }) {
  return (
    <svg class="alea-roof" viewBox="0 0 300 56" preserveAspectRatio="none" aria-hidden="true">
      {ROOFS[building]}
    </svg>
  );
}
