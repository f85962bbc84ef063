/** The rules' pictures: the table's own committees and pieces, set out side by side. */

import type { ComponentChildren } from "preact";
import type { Colour } from "../../../net/types.gen";
import { Icon } from "../../../ui/Icon";
import { Figure } from "../../../ui/prose";
import { ART } from "../art";
import { Building } from "../board/Building";
import { type Hall, PEDIMENT, type Plan, type Road, STEPS, seatAt } from "../layout/layout";
import { CaesarShape, LaurelShape, SenatorShape } from "../pieces/pieces";
import type { Laurel } from "../types.gen";
import "./pictures.css";

const PATH_LENGTH = 120;
const MARGIN = 14;
const RIVALS: Colour[] = ["blue", "yellow", "green", "purple"];

type Captioned = { children: ComponentChildren };

function rivals(n: number): Colour[] {
  return Array.from({ length: n }, (_, index) => RIVALS[index % RIVALS.length] ?? "blue");
}

export function Entering({ plan, children }: Captioned & { plan: Plan }) {
  const [entry] = plan.halls.filter((hall) => hall.entry).sort((a, b) => b.seats - a.seats);
  if (!entry) return null;
  const hall = { ...entry, x: 70 + entry.width / 2, y: 0 };
  return (
    <Picture halls={[hall]} caption={children}>
      <g transform="translate(18 6)">
        <SenatorShape colour="red" />
      </g>
      <path class="qv-arrow" d="M62 8l-16-12v24z" />
      <Seated hall={hall} colours={[]} arriving="red" />
    </Picture>
  );
}

/** Red leaves with the votes that it takes and wins `laurel`, or without one passes Caesar. */
export function Advancing({ road, laurel, children }: Captioned & { road: Road; laurel?: Laurel }) {
  const from = { ...road.from, x: road.from.width / 2, y: 0 };
  const to = { ...road.to, x: from.width + PATH_LENGTH + road.to.width / 2, y: 0 };
  const voters = rivals(Math.min(from.votes, from.seats - 1));
  const outline = `M${from.x} 0H${to.x}`;
  return (
    <Picture halls={[from, to]} caption={children}>
      <path class="qv-kerb" d={outline} />
      <path class="qv-road" d={outline} />
      <path class="qv-arrow" d={`M${from.width + PATH_LENGTH - 1} 0l-13-10v20z`} />
      <g transform={`translate(${from.width + PATH_LENGTH / 2 - 4} 0)`}>
        {laurel ? <LaurelShape {...laurel} /> : <CaesarShape />}
      </g>
      <Seated hall={from} colours={["red", ...(laurel ? voters : [])]} />
      <Seated hall={to} colours={[]} arriving="red" />
      {laurel &&
        voters.map((_, index) => {
          const { x, y } = seatAt(from, index + 1);
          return (
            <g key={index} class="qv-aye" transform={`translate(${x + 16} ${y - 10})`}>
              <circle r="11" />
              <Icon art={ART.vote} size={15} x={-7.5} y={-8} />
            </g>
          );
        })}
    </Picture>
  );
}

export function LastSeat({ senate, children }: Captioned & { senate: Hall }) {
  const hall = { ...senate, x: senate.width / 2, y: 0 };
  return (
    <Picture halls={[hall]} caption={children}>
      <Seated hall={hall} colours={rivals(hall.seats - 1)} arriving="red" />
    </Picture>
  );
}

function Picture({ halls, caption, children }: Captioned & { halls: Hall[]; caption: ComponentChildren }) {
  const most = (reach: (hall: Hall) => number) => Math.max(...halls.map(reach)) + MARGIN;
  const width = most((hall) => hall.x + hall.width / 2) + MARGIN;
  const above = most((hall) => hall.height / 2 + (hall.senate ? PEDIMENT : STEPS - 6));
  const below = most((hall) => hall.height / 2 + (hall.entry ? STEPS - 6 : 0));
  return (
    <Figure class="qv-picture" caption={caption}>
      <svg viewBox={`${-MARGIN} ${-above} ${width} ${above + below}`} width={width * 0.8} aria-hidden="true">
        {children}
      </svg>
    </Figure>
  );
}

function Seated({ hall, colours, arriving }: { hall: Hall; colours: Colour[]; arriving?: Colour }) {
  return (
    <>
      <Building hall={hall} />
      {[...colours, ...(arriving ? [arriving] : [])].map((colour, index) => {
        const { x, y } = seatAt(hall, index);
        return (
          <g key={index} class={index < colours.length ? "" : "qv-ghost"} transform={`translate(${x} ${y})`}>
            <SenatorShape colour={colour} />
          </g>
        );
      })}
    </>
  );
}
