/** The trees, statues and fountains between the committees. */

import { freePlots } from "../layout/garden";
import type { Layout } from "../layout/layout";

const CYPRESS = "M0-28Q9-12 8 8q-1 10-8 11-7-1-8-11Q-9-12 0-28z";

function Cypresses() {
  return (
    <>
      {["translate(-9 2) scale(.9)", "translate(8 5)"].map((transform) => (
        <g key={transform} transform={transform}>
          <path class="qv-trunk" d="M0 16v8" />
          <path class="qv-leaves" d={CYPRESS} />
          <path class="qv-shade" d="M0-28Q9-12 8 8q-1 10-8 11Q4 0 0-28z" />
        </g>
      ))}
    </>
  );
}

function Pine() {
  return (
    <>
      <path class="qv-trunk" d="M1 27q-3-16 0-32m-1 14l-10-14M0 5l11-10" />
      <path class="qv-leaves" d="M-20-4q-6-8 3-12 2-8 12-7 7-5 14 0 9 0 9 8 8 4 2 11z" />
      <path class="qv-shade" d="M-20-4q-2-3-1-6 20 5 43-1 1 4-2 7z" />
    </>
  );
}

function Statue() {
  return (
    <path
      class="qv-stonework"
      d="M-12 27v-5h24v5zM-9 22V9H9v13zM-11 9V5h22v4zM-6 5l1-20 4-2h4l10-8 2 2-9 10V5zM0-27a4.5 4.5 0 1 0 .1 0z"
    />
  );
}

function Fountain() {
  return (
    <>
      <path class="qv-stonework" d="M-20 14v7a20 7 0 0 0 40 0v-7a20 7 0 0 0-40 0z" />
      <ellipse class="qv-water" cy="14" rx="17" ry="5" />
      <path class="qv-stonework" d="M-2 14V1h4v13zM-10-4h20q-2 6-10 6t-10-6z" />
      <path class="qv-jet" d="M0-4v-15M0-12q-9-10-14 22M0-12q9-10 14 22" />
    </>
  );
}

const ORNAMENTS = [Cypresses, Pine, Statue, Pine, Cypresses, Fountain, Cypresses];

export function Garden({ layout }: { layout: Layout }) {
  return (
    <>
      {freePlots(layout).map(({ x, y }, index) => {
        const Ornament = ORNAMENTS[index % ORNAMENTS.length] ?? Pine;
        return (
          <g key={index} transform={`translate(${x} ${y})`}>
            <ellipse class="qv-shade" cx="4" cy="27" rx="20" ry="4" />
            <Ornament />
          </g>
        );
      })}
    </>
  );
}
