/** The laurel spaces on the paths, and the Caesar piece. */

import { place } from "../../../table/animation/cues";
import { aboutSpace } from "../labels/names";
import type { PlacedPath } from "../layout/layout";
import { focusNextStep } from "../moves/keyboard-focus";
import { CaesarShape, LaurelShape } from "../pieces/pieces";
import type { OnStage } from "../state/stage";
import { t } from "../texts/board/en.ftl";
import { Pressable } from "./Pressable";

const SOCKET = { x: 0, y: 0, width: 48, height: 48 };

export function Space({ stage, path }: OnStage & { path: PlacedPath }) {
  const { draft, game } = stage;
  const laurel = game.value.spaces[path.id];
  const covered = game.value.caesar === path.id;
  const moves = draft.listed("move_caesar");
  const placing = draft.holdsCaesar.value || game.value.phase.type === "placing_caesar";
  const lit = placing
    ? moves.some(({ space }) => space === path.id)
    : covered && moves.length > 0 && !draft.committee.value;
  const move = draft.move.value;
  const chosen = move?.type === "move_caesar" && move.space === path.id;
  const about = aboutSpace(path, game.value);

  function press() {
    draft.tapSpace(path.id);
    focusNextStep(draft);
  }

  return (
    <g
      data-space={path.id}
      data-lit={lit || undefined}
      transform={`translate(${path.middle.x} ${path.middle.y})`}
    >
      <Pressable
        box={SOCKET}
        round
        name={lit ? `${t(placing ? "putCaesarHere" : "pickUpCaesar")}. ${about}` : about}
        about={about}
        usable={lit}
        pressed={chosen || (covered && draft.holdsCaesar.value)}
        press={press}
      >
        <rect class="qv-halo" x="-25" y="-25" width="50" height="50" rx="10" />
        <rect
          class="qv-socket"
          x="-24"
          y="-24"
          width="48"
          height="48"
          rx="9"
          {...place(`space/${path.id}`)}
        />
        {laurel && !covered && (
          <g key={`${laurel.value}${laurel.caesar}`} class="qv-turned">
            <LaurelShape {...laurel} />
          </g>
        )}
        {chosen && (
          <g class="qv-ghost">
            <CaesarShape />
          </g>
        )}
      </Pressable>
    </g>
  );
}

/** The Caesar piece. The laurel that it covers is drawn small beside it. */
export function Caesar({ stage: { game, layout } }: OnStage) {
  const { caesar, spaces } = game.value;
  const { x, y } = layout.path(caesar).middle;
  const laurel = spaces[caesar];
  return (
    <g class="qv-caesar-piece" data-caesar={caesar} transform={`translate(${x} ${y})`}>
      <g transform="scale(1.12)" {...place("caesar")}>
        <CaesarShape />
      </g>
      {laurel && (
        <svg overflow="visible" aria-hidden="true">
          <g transform="translate(-19 24) scale(0.55)">
            <LaurelShape {...laurel} />
          </g>
        </svg>
      )}
    </g>
  );
}
