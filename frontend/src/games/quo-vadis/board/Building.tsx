/** A committee as it is drawn, on the board and in the rules. */

import { Icon } from "../../../ui/Icon";
import { roman } from "../../../ui/pieces/roman";
import { Wreath } from "../../../ui/pieces/Wreath";
import { ART } from "../art";
import { LETTER, PEDIMENT, type PlacedCommittee, seatAt } from "../layout/layout";
import "./building.css";

/** Letters are squeezed down to this width before a name is cut short. */
const NARROWEST_LETTER = 6;

export function Building({ committee }: { committee: PlacedCommittee }) {
  const { width, height, senate } = committee;
  const [left, top] = [-width / 2, -height / 2];
  const box = { x: left, y: top, width, height };
  const seats = Array.from({ length: committee.seats }, (_, index) => {
    const { x, y } = seatAt(committee, index);
    return { x: x - committee.x, y: y - committee.y };
  });

  return (
    <g
      class="qv-building"
      data-senate={senate || undefined}
      transform={`translate(${committee.x} ${committee.y})`}
    >
      <rect class="qv-shadow" {...box} x={left + 4} y={top + 6} rx="5" />
      <rect class="qv-halo" x={left - 6} y={top - 10} width={width + 12} height={height + 14} rx="7" />
      {(committee.entry || senate) && <Steps top={-top} width={senate ? width - 30 : 44} />}
      <rect class="qv-walls" {...box} />
      {[...new Set(seats.map(({ y }) => y))].map((y) => (
        <g key={y}>
          <rect class="qv-dado" x={left + 1} y={y + 2} width={width - 2} height="26" />
          <rect class="qv-marble" x={left + 1} y={y + 14} width={width - 2} height="6" />
        </g>
      ))}
      {seats.map(({ x, y }, index) => (
        <g key={index} transform={`translate(${x} ${y})`}>
          <path class="qv-niche" d="M-15 14V-7a15 15 0 0 1 30 0v21z" />
          <path class="qv-marble" d="M-13 20h5v8h-5zM8 20h5v8H8z" />
          <rect class="qv-cushion" x="-14" y="8" width="28" height="7" rx="3.5" />
          {senate && (
            <text class="qv-place" y="1">
              {roman(index + 1)}
            </text>
          )}
        </g>
      ))}
      {[left, -left].map((x) => (
        <Column key={x} x={x} top={top + 21} height={height - 21} />
      ))}
      <rect class="qv-marble" x={left - 6} y={-top - 2} width={width + 12} height="5" />
      <rect class="qv-frieze" x={left - 4} y={top} width={width + 8} height="21" />
      {senate ? (
        <Pediment half={width / 2 + 12} eaves={top} />
      ) : (
        <Roof half={width / 2 + 7} eaves={top + 1} />
      )}
      <Name committee={committee} />
      {committee.votes > 0 && !senate && <VotesToLeave committee={committee} />}
    </g>
  );
}

function Steps({ top, width }: { top: number; width: number }) {
  return (
    <>
      {[2, 1, 0].map((step) => (
        <rect
          key={step}
          class="qv-marble"
          x={-width / 2 - 6 * step}
          y={top + 2 + 6 * step}
          width={width + 12 * step}
          height="6"
        />
      ))}
    </>
  );
}

function Column({ x, top, height }: { x: number; top: number; height: number }) {
  return (
    <path
      class="qv-marble"
      d={`M${x - 3.5} ${top + 4}h7v${height - 10}h-7zm-2-4h11v4h-11zm0 ${height - 6}h11v4h-11z`}
    />
  );
}

function Roof({ half, eaves }: { half: number; eaves: number }) {
  const tiles = Math.round(half / 4.5);
  const joints = Array.from({ length: tiles - 1 }, (_, index) => (2 * (index + 1)) / tiles - 1);
  return (
    <g class="qv-roof">
      <path d={`M${-half} ${eaves}l11-13h${2 * half - 22}l11 13z`} />
      <path
        class="qv-joints"
        d={joints.map((share) => `M${share * half} ${eaves}l${-11 * share}-13`).join("")}
      />
    </g>
  );
}

function Name({ committee: { name, width, height, senate } }: { committee: PlacedCommittee }) {
  const [letters, most] = [[...name], Math.floor(width / NARROWEST_LETTER)];
  const room = width / letters.length;
  return (
    <text
      class="qv-name"
      y={15.5 - height / 2}
      data-fit={room < LETTER + 4 ? "narrow" : senate && room > 2 * LETTER ? "wide" : undefined}
      textLength={room < LETTER ? width - 8 : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : name}
    </text>
  );
}

/** The votes that it takes to leave. */
function VotesToLeave({ committee: { width, height, votes } }: { committee: PlacedCommittee }) {
  return (
    <g class="qv-votes" transform={`translate(${width / 2 - 19} ${-height / 2 - 12})`}>
      <g>
        <rect x="-20" y="-11" width="40" height="22" rx="11" />
        <Icon art={ART.vote} size={16} x={-15} y={-8.5} />
        <text x="9" y="6">
          {votes}
        </text>
      </g>
    </g>
  );
}

/** The Senate's gable, with its dome and two statues of Victory. */
function Pediment({ half, eaves }: { half: number; eaves: number }) {
  const dome = Math.min(half - 20, 74);
  return (
    <g class="qv-pediment" transform={`translate(0 ${eaves})`}>
      <path class="qv-gilt" d={`M${-dome}-14a${dome} 50 0 0 1 ${2 * dome} 0z`} />
      <path
        class="qv-joints"
        d={[-0.7, -0.35, 0.35, 0.7].map((at) => `M0-64Q${at * dome}-58 ${at * dome}-14`).join("")}
      />
      <path class="qv-marble" d={`M${-half} 1v-7L0 ${6 - PEDIMENT}L${half}-6v7z`} />
      <path class="qv-tympanum" d={`M${30 - half}-6L0-38L${half - 30}-6z`} />
      <svg x="-15" y="-36" width="30" height="30" aria-hidden="true">
        <Wreath />
      </svg>
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <path class="qv-garland" d={`M19-16q${half / 8} 9 ${half / 4} 3t${half / 5} 3`} />
          <g transform={`translate(${half - 9} -8)`}>
            <path class="qv-marble" d="M-7 2v-7H7v7z" />
            <path
              class="qv-gilt"
              d="M-5-5l2-17h6l7-10 2 1.5-7 12L5-5zM0-31a4 4 0 1 0 .1 0zM-3-21l-12-8q0 11 11 14z"
            />
          </g>
        </g>
      ))}
    </g>
  );
}
