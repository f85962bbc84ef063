/** The board as SVG: committees, paths and laurel spaces, with marks for the chosen and the last move. */

import { useEffect, useMemo, useRef } from "preact/hooks";
import { scrollBehaviour } from "../../../ui/motion";
import { SuggestedSpot, SuggestedTrail } from "../../../ui/pieces/Suggested";
import type { PlacedPath } from "../layout/layout";
import type { OnStage, Stage } from "../state/stage";
import { t } from "../texts/board/en.ftl";
import type { Action } from "../types.gen";
import { Committee } from "./Committee";
import { Floor, MARGIN } from "./Floor";
import { Caesar, Space } from "./Spaces";
import { Speech } from "./Speech";
import "./floor.css";
import "./board-map.css";

export function BoardMap({ stage }: OnStage) {
  const { layout, components } = stage;
  const floor = useMemo(() => <Floor layout={layout} senate={components.senate} />, [layout]);
  const advised = stage.play.suggested.value;
  const viewBox = `${-MARGIN} ${-MARGIN} ${layout.side + 2 * MARGIN} ${layout.side + 2 * MARGIN}`;
  const view = useScrolledToSubject(stage);

  // The floor is an SVG of its own, so that moving pieces never make the browser paint its stones again.
  return (
    <section ref={view} class="qv-view" aria-label={t("committees")}>
      <div class="qv-map">
        <svg viewBox={viewBox} aria-hidden="true">
          {floor}
        </svg>
        <svg viewBox={viewBox} role="none">
          <LastMove stage={stage} />
          {layout.paths.map((path) => (
            <PathMarks key={path.id} stage={stage} path={path} />
          ))}
          {advised && "path" in advised && <SuggestedTrail d={layout.path(advised.path).outline} />}
          {layout.paths.map((path) => path.space && <Space key={path.id} stage={stage} path={path} />)}
          {layout.committees.map((committee) => (
            <Committee key={committee.id} stage={stage} committee={committee} />
          ))}
          <Caesar stage={stage} />
          <Speech stage={stage} />
          {advised && <SuggestedGoal stage={stage} action={advised} />}
        </svg>
      </div>
    </section>
  );
}

/** Where cards leave room for only a part of the board, that part is the one that they are about. */
function useScrolledToSubject({ draft, game, layout }: Stage) {
  const view = useRef<HTMLElement>(null);
  const move = draft.move.value ?? game.value.talks.motion;
  const path = move && "path" in move ? layout.path(move.path) : null;
  const selected = draft.committee.value;
  const y = path ? (path.from.y + path.to.y) / 2 : selected ? layout.committee(selected).y : null;

  useEffect(() => {
    const box = view.current;
    if (!box || y === null) return;
    const resizing = new ResizeObserver(() => {
      const top = ((y + MARGIN) / (layout.side + 2 * MARGIN)) * box.scrollHeight - box.clientHeight / 2;
      box.scrollTo({ top, behavior: scrollBehaviour() });
    });
    resizing.observe(box);
    return () => resizing.disconnect();
  }, [y]);
  return view;
}

function PathMarks({ stage, path }: OnStage & { path: PlacedPath }) {
  const mark = markOf(stage, path);
  return (
    <g data-mark={mark}>
      {mark && <path class="qv-trail" d={path.outline} />}
      <path class="qv-arrow" d="M-1 0l-13-10v20z" transform={path.arrow} />
    </g>
  );
}

function markOf({ draft, game }: Stage, path: PlacedPath) {
  const move = draft.move.value;
  if (move && "path" in move && move.path === path.id) return "chosen";
  if (game.value.talks.motion?.path === path.id) return "motion";
  if (draft.committee.value === path.start && draft.movesAlong(path.id).length > 0) return "open";
  return undefined;
}

function SuggestedGoal({ stage: { game, layout }, action }: OnStage & { action: Action }) {
  const committee =
    "committee" in action
      ? layout.committee(action.committee)
      : "path" in action && layout.path(action.path).to;
  if (committee)
    return (
      <SuggestedSpot
        at={committee}
        width={committee.width + 20}
        height={committee.height + 20}
        rounding={14}
      />
    );
  const space = action.type === "leave_caesar" ? game.value.caesar : "space" in action && action.space;
  return space ? <SuggestedSpot at={layout.path(space).middle} width={70} rounding={16} /> : null;
}

/** The latest move stays marked in its player's colour. */
function LastMove({ stage: { lastMove, layout, seats } }: OnStage) {
  const move = lastMove.value;
  if (!move) return null;
  const path = move.type === "advanced" ? layout.path(move.path) : undefined;
  const committee = "committee" in move ? layout.committee(move.committee) : path?.to;
  const space = move.type === "caesar_moved" && layout.path(move.space).middle;
  return (
    <g class="qv-last" data-last-move={move.type} data-colour={seats.value[move.seat]?.colour}>
      {path && <path d={path.outline} />}
      {committee && (
        <rect
          x={committee.x - committee.width / 2}
          y={committee.y - committee.height / 2}
          width={committee.width}
          height={committee.height}
          rx="7"
        />
      )}
      {space && <rect x={space.x - 24} y={space.y - 24} width="48" height="48" rx="9" />}
    </g>
  );
}
