/** The rules' pictures: the table's own committees and pieces, set out side by side. */

import type { ComponentChildren } from "preact";
import type { Colour } from "../../../net/types.gen";
import { Icon } from "../../../ui/Icon";
import { Figure } from "../../../ui/prose";
import { ART } from "../art";
import { Building } from "../board/Building";
import {
  type Layout,
  PEDIMENT,
  type PlacedCommittee,
  type PlacedPath,
  STEPS,
  seatAt,
} from "../layout/layout";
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

export function Entering({ layout, children }: Captioned & { layout: Layout }) {
  const [entry] = layout.committees.filter((committee) => committee.entry).sort((a, b) => b.seats - a.seats);
  if (!entry) return null;
  const committee = { ...entry, x: 70 + entry.width / 2, y: 0 };
  return (
    <Picture committees={[committee]} caption={children}>
      <g transform="translate(18 6)">
        <SenatorShape colour="red" />
      </g>
      <path class="qv-arrow" d="M62 8l-16-12v24z" />
      <Seated committee={committee} colours={[]} arriving="red" />
    </Picture>
  );
}

/** Red leaves with the votes that it takes and wins `laurel`, or without one passes Caesar. */
export function Advancing({ path, laurel, children }: Captioned & { path: PlacedPath; laurel?: Laurel }) {
  const from = { ...path.from, x: path.from.width / 2, y: 0 };
  const to = { ...path.to, x: from.width + PATH_LENGTH + path.to.width / 2, y: 0 };
  const voters = rivals(Math.min(from.votes, from.seats - 1));
  const outline = `M${from.x} 0H${to.x}`;
  return (
    <Picture committees={[from, to]} caption={children}>
      <path class="qv-path-edge" d={outline} />
      <path class="qv-path" d={outline} />
      <path class="qv-arrow" d={`M${from.width + PATH_LENGTH - 1} 0l-13-10v20z`} />
      <g transform={`translate(${from.width + PATH_LENGTH / 2 - 4} 0)`}>
        {laurel ? <LaurelShape {...laurel} /> : <CaesarShape />}
      </g>
      <Seated committee={from} colours={["red", ...(laurel ? voters : [])]} />
      <Seated committee={to} colours={[]} arriving="red" />
      {laurel &&
        voters.map((_, index) => {
          const { x, y } = seatAt(from, index + 1);
          return (
            <g key={index} class="qv-vote-given" transform={`translate(${x + 16} ${y - 10})`}>
              <circle r="11" />
              <Icon art={ART.vote} size={15} x={-7.5} y={-8} />
            </g>
          );
        })}
    </Picture>
  );
}

export function LastSeat({ senate, children }: Captioned & { senate: PlacedCommittee }) {
  const committee = { ...senate, x: senate.width / 2, y: 0 };
  return (
    <Picture committees={[committee]} caption={children}>
      <Seated committee={committee} colours={rivals(committee.seats - 1)} arriving="red" />
    </Picture>
  );
}

function Picture({
  committees,
  caption,
  children,
}: Captioned & { committees: PlacedCommittee[]; caption: ComponentChildren }) {
  const most = (reach: (committee: PlacedCommittee) => number) => Math.max(...committees.map(reach)) + MARGIN;
  const width = most((committee) => committee.x + committee.width / 2) + MARGIN;
  const above = most((committee) => committee.height / 2 + (committee.senate ? PEDIMENT : STEPS - 6));
  const below = most((committee) => committee.height / 2 + (committee.entry ? STEPS - 6 : 0));
  return (
    <Figure class="qv-picture" caption={caption}>
      <svg viewBox={`${-MARGIN} ${-above} ${width} ${above + below}`} width={width * 0.8} aria-hidden="true">
        {children}
      </svg>
    </Figure>
  );
}

function Seated({
  committee,
  colours,
  arriving,
}: {
  committee: PlacedCommittee;
  colours: Colour[];
  arriving?: Colour;
}) {
  return (
    <>
      <Building committee={committee} />
      {[...colours, ...(arriving ? [arriving] : [])].map((colour, index) => {
        const { x, y } = seatAt(committee, index);
        return (
          <g key={index} class={index < colours.length ? "" : "qv-ghost"} transform={`translate(${x} ${y})`}>
            <SenatorShape colour={colour} />
          </g>
        );
      })}
    </>
  );
}
