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
  const box = {
    x: -committee.width / 2,
    y: -committee.height / 2,
    width: committee.width,
    height: committee.height,
  };
  return (
    <g class="qv-building" data-senate={committee.senate || undefined}>
      <g transform={`translate(${committee.x} ${committee.y})`}>
        {committee.senate && <Pediment committee={committee} />}
        {committee.entry && (
          <path class="qv-steps" d={`M-22 ${-box.y}v7h44v-7m-50 7h56v7h-56zm-6 7h68v7h-68z`} />
        )}
        <rect class="qv-halo" {...box} rx="7" />
        <rect class="qv-walls" {...box} rx="7" />
        <path
          class="qv-frieze"
          d={`M${box.x} ${box.y + 21}v-14q0-7 7-7h${committee.width - 14}q7 0 7 7v14z`}
        />
        <Name committee={committee} />
        {committee.votes > 0 && !committee.senate && <VotesToLeave committee={committee} />}
      </g>
      {Array.from({ length: committee.seats }, (_, index) => {
        const { x, y } = seatAt(committee, index);
        return (
          <g key={index}>
            <circle class="qv-seat" cx={x} cy={y + 2} r="17" />
            {committee.senate && (
              <text class="qv-place" x={x} y={y + 7.5}>
                {roman(index + 1)}
              </text>
            )}
          </g>
        );
      })}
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
    <g class="qv-votes" transform={`translate(${width / 2 - 19} ${-height / 2 - 9})`}>
      <rect x="-20" y="-11" width="40" height="22" rx="11" />
      <Icon art={ART.vote} size={16} x={-15} y={-8.5} />
      <text x="9" y="6">
        {votes}
      </text>
    </g>
  );
}

function Pediment({ committee }: { committee: PlacedCommittee }) {
  const [half, eaves] = [committee.width / 2 + 10, -committee.height / 2];
  return (
    <g class="qv-pediment">
      <path d={`M${-half} ${eaves + 2}v-8L0 ${eaves - PEDIMENT}L${half} ${eaves - 6}v8z`} />
      <path class="qv-tympanum" d={`M${26 - half} ${eaves - 7}L0 ${eaves - 43}L${half - 26} ${eaves - 7}z`} />
      <svg x="-16" y={eaves - 40} width="32" height="32" aria-hidden="true">
        <Wreath />
      </svg>
    </g>
  );
}
