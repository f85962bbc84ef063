import { useMemo } from "preact/hooks";
import { SuggestedSpot, SuggestedTrail } from "../../../ui/pieces/Suggested";
import type { Road } from "../layout/layout";
import type { OnStage, Stage } from "../state/stage";
import { t } from "../texts/board/en.ftl";
import type { Action } from "../types.gen";
import { Committee } from "./Committee";
import { Floor, MARGIN } from "./Floor";
import { Caesar, Space } from "./Spaces";
import "./floor.css";
import "./board-map.css";

export function Mosaic({ stage }: OnStage) {
  const { plan, components } = stage;
  const floor = useMemo(() => <Floor plan={plan} senate={components.senate} />, [plan]);
  const advised = stage.play.suggested.value;
  const viewBox = `${-MARGIN} ${-MARGIN} ${plan.side + 2 * MARGIN} ${plan.side + 2 * MARGIN}`;
  // The pavement is a picture of its own, so that moving pieces never make the browser paint its stones again.
  return (
    <section class="qv-mosaic" aria-label={t("committees")}>
      <svg viewBox={viewBox} aria-hidden="true">
        {floor}
      </svg>
      <svg viewBox={viewBox} role="none">
        <LastMove stage={stage} />
        {plan.roads.map((road) => (
          <Way key={road.id} stage={stage} road={road} />
        ))}
        {advised && "path" in advised && <SuggestedTrail d={plan.road(advised.path).outline} />}
        {plan.roads.map((road) => road.space && <Space key={road.id} stage={stage} road={road} />)}
        {plan.halls.map((hall) => (
          <Committee key={hall.id} stage={stage} hall={hall} />
        ))}
        <Caesar stage={stage} />
        {advised && <SuggestedGoal stage={stage} action={advised} />}
      </svg>
    </section>
  );
}

function Way({ stage, road }: OnStage & { road: Road }) {
  const mark = markOf(stage, road);
  return (
    <g class="qv-way" data-mark={mark}>
      {mark && <path class="qv-trail" d={road.outline} />}
      <path class="qv-arrow" d="M-1 0l-13-10v20z" transform={road.arrow} />
    </g>
  );
}

function markOf({ draft, game }: Stage, road: Road) {
  const move = draft.move.value;
  if (move && "path" in move && move.path === road.id) return "chosen";
  if (game.value.talks.motion?.path === road.id) return "motion";
  if (draft.committee.value === road.start && draft.movesAlong(road.id).length > 0) return "open";
  return undefined;
}

function SuggestedGoal({ stage: { game, plan }, action }: OnStage & { action: Action }) {
  const hall =
    "committee" in action ? plan.hall(action.committee) : "path" in action && plan.road(action.path).to;
  if (hall)
    return <SuggestedSpot at={hall} width={hall.width + 20} height={hall.height + 20} rounding={14} />;
  const space = action.type === "leave_caesar" ? game.value.caesar : "space" in action && action.space;
  return space ? <SuggestedSpot at={plan.road(space).middle} width={70} rounding={16} /> : null;
}

/** The latest move stays marked in its player's colour. */
function LastMove({ stage: { lastMove, plan, seats } }: OnStage) {
  const move = lastMove.value;
  if (!move) return null;
  const road = move.type === "advanced" ? plan.road(move.path) : undefined;
  const hall = "committee" in move ? plan.hall(move.committee) : road?.to;
  const space = move.type === "caesar_moved" && plan.road(move.space).middle;
  return (
    <g class="qv-last" data-last-move={move.type} data-colour={seats.value[move.seat]?.colour}>
      {road && <path d={road.outline} />}
      {hall && (
        <rect
          x={hall.x - hall.width / 2}
          y={hall.y - hall.height / 2}
          width={hall.width}
          height={hall.height}
          rx="7"
        />
      )}
      {space && <rect x={space.x - 24} y={space.y - 24} width="48" height="48" rx="9" />}
    </g>
  );
}
