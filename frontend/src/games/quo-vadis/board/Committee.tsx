import type { Point } from "../../../ui/pieces/points";
import { aboutCommittee } from "../labels/names";
import { type Hall, seatAt } from "../layout/layout";
import { leadOn } from "../moves/keyboard-focus";
import { SenatorShape } from "../pieces/pieces";
import type { Move } from "../state/move-draft";
import { familiesIn, type OnStage, type Stage } from "../state/stage";
import { t } from "../texts/board/en.ftl";
import { Building } from "./Building";
import { Pressable } from "./Pressable";

export function Committee({ stage, hall }: OnStage & { hall: Hall }) {
  const { draft, game, me, seats } = stage;
  const seated = game.value.committees[hall.id] ?? [];
  const { here, onward } = draft.movesAt(hall.id);
  const moves = [...here, ...onward];
  const usable = moves.length > 0 && !draft.holdsCaesar.value;
  const ghost = arrival(stage) === hall.id ? seated.indexOf(null) : -1;
  const moverColour = seats.value[stage.mover.value ?? -1]?.colour;

  function press(part: Element | null) {
    const onOwnSenator = part ? part.closest("[data-own]") !== null : here.length === 0 && usable;
    draft.tapCommittee(hall.id, onOwnSenator);
    leadOn(draft);
  }

  return (
    <g data-committee={hall.id} data-lit={(usable && !draft.committee.value) || undefined}>
      <Pressable
        box={hall}
        name={nameOf(stage, hall, moves)}
        about={aboutCommittee(hall)}
        usable={usable}
        pressed={draft.committee.value === hall.id}
        press={press}
      >
        <Building hall={hall} />
        {seated.map((seat, index) => {
          const at = seatAt(hall, index);
          const colour = seats.value[seat ?? -1]?.colour;
          return (
            <g key={index} transform={`translate(${at.x} ${at.y})`}>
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
      </Pressable>
    </g>
  );
}

/** "Tresviri: 1 of yours, Cato, 1 free seat. Enter a senator. Ask for votes to go to Curator." */
function nameOf({ game, me, seats, plan }: Stage, hall: Hall, moves: Move[]): string {
  const { families, free } = familiesIn(game.value, hall.id);
  const seated = families.map(({ seat, senators }) =>
    seat === me.value
      ? t("yours", { n: senators })
      : t("theirs", { name: seats.value[seat]?.name ?? "", n: senators }),
  );
  const offered = moves.flatMap((move) => {
    if (move.type === "move_caesar") return [];
    return "path" in move
      ? t(`can-${move.type}`, { to: plan.road(move.path).to.name })
      : t(`can-${move.type}`);
  });
  const occupants = [...seated, t("free", { n: free })].join(", ");
  return `${[t("committee-occupants", { name: hall.name, occupants }), ...new Set(offered)].join(". ")}.`;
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
