/** Turns a tap on a rival's senator into a request for his vote, or into an offer to his family. */

import { isActivePlayer } from "../../../table/resignation";
import type { Stage } from "../state/stage";
import type { Term } from "../types";

export function mayMakeOffers({ play, mover, me }: Stage): boolean {
  const state = play.state.value;
  return (
    !play.past &&
    me.value !== null &&
    isActivePlayer(state) &&
    state.table.status === "playing" &&
    mover.value !== null
  );
}

/** False if the tap means the committee and not the senator. */
export function tapRival(stage: Stage, committee: string, rival: number): boolean {
  const { draft, game, layout, own, offerDrafts } = stage;
  if (!mayMakeOffers(stage) || draft.holdsCaesar.value) return false;
  const { motion, turn } = game.value.talks;
  const { here, onward } = draft.movesAt(committee);
  const selected = draft.committee.value;
  const isGoal = layout.paths.some(({ start, end }) => start === selected && end === committee);
  if (isGoal || draft.isSuggestedGoal(committee)) return false;

  const isVoting = motion !== null && layout.path(motion.path).start === committee;
  if (!isVoting && here.length + onward.length > 0) {
    const asks = onward.filter(
      (move) => move.type === "name_motion" && own.value?.prospects[move.path]?.voters.includes(rival),
    );
    return selected !== committee && draft.chooseAmong(committee, asks);
  }

  const vote: Term[] = isVoting ? [{ type: "votes", motion: motion.id, count: 1 }] : [];
  const isMover = rival === stage.mover.value;
  const give = isMover && game.value.committees[committee]?.includes(stage.me.value) ? vote : [];
  const take = isMover ? [] : vote;
  offerDrafts.close();
  offerDrafts.write(`turn ${turn} with ${rival}`, { to: rival, give, take, replaces: null });
  return true;
}
