/** A committee on the board, with its senators, as a button. */

import { place } from "../../../table/animation/cues";
import { aboutCommittee } from "../labels/names";
import { type PlacedCommittee, seatAt } from "../layout/layout";
import { focusNextStep } from "../moves/keyboard-focus";
import { tapRival } from "../moves/tap-rival";
import { SenatorShape } from "../pieces/pieces";
import type { Move } from "../state/move-draft";
import type { OnStage, Stage } from "../state/stage";
import { familiesIn } from "../state/view";
import { t } from "../texts/board/en.ftl";
import { Building } from "./Building";
import { Pressable } from "./Pressable";

export function Committee({ stage, committee }: OnStage & { committee: PlacedCommittee }) {
  const { draft, game, me, seats } = stage;
  const seated = game.value.committees[committee.id] ?? [];
  const { here, onward } = draft.movesAt(committee.id);
  const moves = [...here, ...onward];
  const usable = moves.length > 0 && !draft.holdsCaesar.value;
  const ghost = arrival(stage) === committee.id ? seated.indexOf(null) : -1;
  const { motion } = game.value.talks;
  const isVoting = motion !== null && stage.layout.path(motion.path).start === committee.id;
  const moverColour = seats.value[stage.mover.value ?? -1]?.colour;

  function press(part: Element | null) {
    const onOwnSenator = part ? part.closest("[data-own]") !== null : here.length === 0 && usable;
    const rival = part?.closest<SVGElement>("[data-rival]")?.dataset.rival;
    if (rival !== undefined && tapRival(stage, committee.id, Number(rival))) return;
    draft.tapCommittee(committee.id, onOwnSenator);
    focusNextStep(draft);
  }

  return (
    <g data-committee={committee.id} data-lit={(usable && !draft.committee.value) || undefined}>
      <Pressable
        box={committee}
        name={nameOf(stage, committee, moves)}
        about={aboutCommittee(committee)}
        usable={usable}
        pressed={draft.committee.value === committee.id}
        press={press}
      >
        <Building committee={committee} />
        {seated.map((seat, index) => {
          const at = seatAt(committee, index);
          const colour = seats.value[seat ?? -1]?.colour;
          return (
            <g key={index} transform={`translate(${at.x} ${at.y})`}>
              {colour && (
                <g
                  key={colour}
                  data-own={seat === me.value || undefined}
                  data-rival={seat === me.value ? undefined : seat}
                >
                  <rect x="-20.5" y="-30" width="41" height="60" fill="transparent" />
                  <g {...place(`bench/${committee.id}/${index}`)}>
                    <SenatorShape
                      colour={colour}
                      votes={isVoting && stage.stances.value[index]?.type === "votes"}
                    />
                  </g>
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
function nameOf({ game, me, seats, layout }: Stage, committee: PlacedCommittee, moves: Move[]): string {
  const { families, free } = familiesIn(game.value, committee.id);
  const seated = families.map(({ seat, senators }) =>
    seat === me.value
      ? t("yours", { n: senators })
      : t("theirs", { name: seats.value[seat]?.name ?? "", n: senators }),
  );
  const offered = moves.flatMap((move) => {
    if (move.type === "move_caesar") return [];
    return "path" in move
      ? t(`can-${move.type}`, { to: layout.path(move.path).to.name })
      : t(`can-${move.type}`);
  });
  const occupants = [...seated, t("free", { n: free })].join(", ");
  return `${[t("committee-occupants", { name: committee.name, occupants }), ...new Set(offered)].join(". ")}.`;
}

/** The committee that the chosen move leads to, or else the motion. */
function arrival({ draft, game, layout }: Stage): string | undefined {
  const move = draft.move.value;
  if (move?.type === "enter") return move.committee;
  const way = move ?? game.value.talks.motion;
  return way && "path" in way ? layout.path(way.path).end : undefined;
}
