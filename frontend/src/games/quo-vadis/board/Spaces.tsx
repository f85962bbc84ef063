import { aboutSpace } from "../labels/names";
import type { Road } from "../layout/layout";
import { leadOn } from "../moves/keyboard-focus";
import { CaesarShape, LaurelShape } from "../pieces/pieces";
import type { OnStage } from "../state/stage";
import { t } from "../texts/board/en.ftl";
import { Pressable } from "./Pressable";

const SOCKET = { x: 0, y: 0, width: 48, height: 48 };

export function Space({ stage, road }: OnStage & { road: Road }) {
  const { draft, game, lastMove } = stage;
  const laurel = game.value.spaces[road.id];
  const covered = game.value.caesar === road.id;
  const moves = draft.listed("move_caesar");
  const placing = draft.holdsCaesar.value || game.value.phase.type === "placing_caesar";
  const lit = placing
    ? moves.some(({ space }) => space === road.id)
    : covered && moves.length > 0 && !draft.committee.value;
  const move = draft.move.value;
  const chosen = move?.type === "move_caesar" && move.space === road.id;
  const last = lastMove.value;
  const taken = last?.type === "advanced" && last.path === road.id && last.laurel;
  const about = aboutSpace(road, game.value);

  function press() {
    draft.tapSpace(road.id);
    leadOn(draft);
  }

  return (
    <g
      data-space={road.id}
      data-lit={lit || undefined}
      transform={`translate(${road.middle.x} ${road.middle.y})`}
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
        <rect class="qv-socket" x="-24" y="-24" width="48" height="48" rx="9" />
        {laurel && !covered && (
          <g key={`${laurel.value}${laurel.caesar}`} class="qv-turned">
            <LaurelShape {...laurel} />
          </g>
        )}
        {taken && (
          <g key={game.value.face_down} class="qv-taken">
            <LaurelShape {...taken} />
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

/** The laurel that he covers peeps out at his shoulder. */
export function Caesar({ stage: { game, plan } }: OnStage) {
  const { caesar, spaces } = game.value;
  const { x, y } = plan.road(caesar).middle;
  const laurel = spaces[caesar];
  return (
    <g class="qv-caesar-piece" data-caesar={caesar} style={{ translate: `${x}px ${y}px` }}>
      <g transform="scale(1.12)">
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
