import { operable } from "../../../ui/operable";
import { tip } from "../../../ui/Tip";
import { Wreath } from "../../../ui/Wreath";
import { numeral } from "../art";
import { SenatorShape } from "../pieces";
import { HALL_HEIGHT, type Hall, type Point, seatAt } from "../plan";
import type { OnStage, Stage } from "../stage";
import { t } from "../texts/table";

/** Board units that make 44 px on a phone. */
export const TARGET = 88;

export function Committee({ stage, hall }: OnStage & { hall: Hall }) {
  const { draft, game, me, seats } = stage;
  const seated = game.value.committees[hall.id] ?? [];
  const { here, onward } = draft.movesAt(hall.id);
  const isSenate = hall.id === stage.components.senate;
  const selected = draft.committee.value === hall.id;
  const lit = here.length + onward.length > 0 && !draft.committee.value && !draft.holdsCaesar.value;
  const names = seated.flatMap((seat) => seats.value[seat ?? -1]?.name ?? []);
  const box = { x: -hall.width / 2, y: -HALL_HEIGHT / 2, width: hall.width, height: HALL_HEIGHT };
  const reach = Math.max(TARGET, hall.width);
  const ghost = arrival(stage) === hall.id ? seated.indexOf(null) : -1;
  const moverColour = seats.value[stage.mover.value ?? -1]?.colour;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: `operable` makes it a button
    <g
      class="qv-hall"
      data-committee={hall.id}
      data-lit={lit || undefined}
      data-senate={isSenate || undefined}
      tabindex={0}
      aria-label={t().hallLabel(hall.name, names, hall.seats - names.length)}
      {...tip(t().hall(hall))}
      {...operable({ pressed: selected, press: () => draft.tapCommittee(hall.id, false) })}
      onClick={({ target }) =>
        draft.tapCommittee(hall.id, (target as Element).closest("[data-own]") !== null)
      }
    >
      <g transform={`translate(${hall.x} ${hall.y})`}>
        <rect class="qv-reach" x={-reach / 2} y={-TARGET / 2} width={reach} height={TARGET} />
        {isSenate && <Pediment width={hall.width} />}
        {hall.entry && <Steps />}
        <rect class="qv-halo" {...box} rx="7" />
        <rect class="qv-walls" {...box} rx="7" />
        <path class="qv-frieze" d={`M${box.x} ${box.y + 21}v-14q0-7 7-7h${hall.width - 14}q7 0 7 7v14z`} />
        <text class="qv-name" y={box.y + 15.5} data-narrow={hall.seats === 1 || undefined}>
          {hall.name}
        </text>
      </g>
      {seated.map((seat, index) => {
        const at = seatAt(hall, index);
        const colour = seats.value[seat ?? -1]?.colour;
        return (
          <g key={index} transform={`translate(${at.x} ${at.y})`}>
            <circle class="qv-seat" cy="2" r="17" />
            {isSenate && (
              <text class="qv-place" y="7.5">
                {numeral(index + 1)}
              </text>
            )}
            {colour && (
              <g
                key={colour}
                class="qv-piece"
                data-own={seat === me.value || undefined}
                style={journey(stage, hall, at)}
              >
                <SenatorShape colour={colour} />
              </g>
            )}
            {index === ghost && moverColour && (
              <g class="qv-ghost">
                <SenatorShape colour={moverColour} />
              </g>
            )}
          </g>
        );
      })}
    </g>
  );
}

/** The committee that the chosen move leads to, or else the motion. */
function arrival({ draft, game, plan }: Stage): string | undefined {
  const move = draft.move.value;
  if (move?.type === "enter") return move.committee;
  const way = move ?? game.value.talks.motion;
  return way && "path" in way ? plan.road(way.path).end : undefined;
}

/** Where a senator who appears here now comes from. */
function journey({ lastMove, plan }: Stage, hall: Hall, seat: Point) {
  const move = lastMove.value;
  if (move?.type !== "advanced" || plan.road(move.path).to !== hall) return undefined;
  const { from } = plan.road(move.path);
  return { "--from": `${from.x - seat.x}px ${from.y - seat.y}px` };
}

function Pediment({ width }: { width: number }) {
  const [half, eaves] = [width / 2 + 10, -HALL_HEIGHT / 2];
  return (
    <g class="qv-pediment">
      <path d={`M${-half} ${eaves + 2}v-8L0 ${eaves - 52}L${half} ${eaves - 6}v8z`} />
      <path class="qv-tympanum" d={`M${26 - half} ${eaves - 7}L0 ${eaves - 43}L${half - 26} ${eaves - 7}z`} />
      <svg x="-16" y={eaves - 40} width="32" height="32" aria-hidden="true">
        <Wreath />
      </svg>
    </g>
  );
}

function Steps() {
  return <path class="qv-steps" d={`M-22 ${HALL_HEIGHT / 2}v7h44v-7m-50 7h56v7h-56zm-6 7h68v7h-68z`} />;
}
