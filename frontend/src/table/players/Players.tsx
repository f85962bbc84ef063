import hourglass from "icon:game-icons/hourglass";
import { Icon } from "../../ui/Icon";
import type { Scene } from "../game";
import { Clock } from "../pace/Clock";
import { NudgeButton } from "../pace/Nudge";
import { isConceded } from "../resignation";
import type { Session } from "../session";
import { t } from "../texts/en.ftl";
import { Occupant } from "./Occupant";
import { PlayerList } from "./PlayerList";

/** Lists a table's players, each with their clock. */
export function Players({ session, scene }: { session: Session; scene: Scene }) {
  const state = session.state.value;
  const { table, turn, result } = state;
  function score(seat: number) {
    if (session.counted.value !== null) return null;
    return result && !isConceded(table) ? (result.scores[seat] ?? null) : scene.score(seat);
  }
  return (
    <PlayerList state={state} scene={scene} score={score}>
      {(seat) => (
        <>
          {table.seats[seat] && <Occupant session={session} seat={table.seats[seat]} />}
          <Clock session={session} seat={seat} />
          {turn.includes(seat) && <Icon art={hourglass} size="1em" label={t("toPlay")} class="player-turn" />}
          <NudgeButton session={session} seat={seat} />
        </>
      )}
    </PlayerList>
  );
}
