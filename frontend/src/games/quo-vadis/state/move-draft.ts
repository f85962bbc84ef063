/** The move that is being chosen on the board. Every candidate is one of the server's listed actions. */

import type { ReadonlySignal } from "@preact/signals";
import { computed } from "@preact/signals";
import { isAnything, isBoolean, isText, objectOf, orNull } from "../../../storage/shape";
import { explainRefusal } from "../../../table/scene/previews";
import { sameJson } from "../../../table/scene/same-json";
import { toast } from "../../../ui/feedback/Toast";
import { aboutCommittee } from "../labels/names";
import { whyClosed } from "../labels/refusals";
import type { Layout } from "../layout/layout";
import type { Of, QuoPlay } from "../types";
import type { Action } from "../types.gen";

export type Move = Of<Action, "enter" | "advance" | "name_motion" | "move_caesar" | "recall">;
export type MoveDraft = ReturnType<typeof createMoveDraft>;

type Held = { committee: string | null; holdsCaesar: boolean; picked: unknown };

const NOTHING: Held = { committee: null, holdsCaesar: false, picked: null };

export function createMoveDraft(play: QuoPlay, layout: ReadonlySignal<Layout>) {
  const held = play.draft("move", {
    blank: NOTHING,
    shape: objectOf<Held>({ committee: orNull(isText), holdsCaesar: isBoolean, picked: isAnything }),
    madeFor() {
      const { talks, phase, bound, reserve } = play.state.value.game;
      return [talks.turn, phase.type, bound, reserve];
    },
  });
  const committee = computed(() => held.value.committee);
  const holdsCaesar = computed(() => held.value.holdsCaesar);
  const you = computed(() => play.state.value.you);

  function listed<Type extends Action["type"]>(type: Type): Of<Action, Type>[] {
    return you.value.actions.filter((action): action is Of<Action, Type> => action.type === type);
  }

  /** The ways to take a path: alone, with the votes of deals, or by asking for votes. */
  function movesAlong(path: string) {
    return [...listed("advance"), ...listed("name_motion")].filter((move) => move.path === path);
  }

  function movesAt(id: string): { here: Move[]; onward: Move[] } {
    return {
      here: [...listed("enter"), ...listed("recall")].filter((move) => move.committee === id),
      onward: layout
        .peek()
        .paths.filter((path) => path.start === id)
        .flatMap((path) => movesAlong(path.id)),
    };
  }

  const carried = computed(() => listed("advance").filter((move) => move.deals?.length));
  const move = computed<Move | undefined>(() => {
    const chosen = (you.value.actions as Move[]).find((action) => sameJson(action, held.value.picked));
    return chosen ?? (committee.value || holdsCaesar.value ? undefined : carried.value[0]);
  });

  function set(at: string | null, chosen?: Move, caesar = false) {
    held.value = { committee: at, holdsCaesar: caesar, picked: chosen ?? null };
  }

  const clear = () => set(null);

  function explain(action: Action) {
    if (you.peek().seat !== null) explainRefusal(play, action);
  }

  const advisedAmong = (moves: Move[]) => moves.find((each) => sameJson(each, play.suggested.peek()));
  const firstOf = (moves: Move[]) => advisedAmong(moves) ?? moves[0];

  /** True if a path fits, which is then chosen or explained: the selected committee's, or else a suggested one. */
  function tapPath(fits: (path: { id: string; end: string }) => boolean): boolean {
    const start = committee.peek();
    const path = layout
      .peek()
      .paths.find(
        (each) =>
          fits(each) &&
          (start ? each.start === start : !holdsCaesar.peek() && advisedAmong(movesAlong(each.id))),
      );
    const prospect = path && you.peek().private?.prospects[path.id];
    if (!path || !prospect) return false;
    if (prospect.obstacle) toast(whyClosed(prospect.obstacle, prospect.votes, play.state.peek().components));
    else set(path.start, firstOf(movesAlong(path.id)));
    return true;
  }

  function tapCommittee(id: string, onOwnSenator: boolean) {
    const { here, onward } = movesAt(id);
    const leadsOn = layout
      .peek()
      .paths.some((path) => path.start === id && you.peek().private?.prospects[path.id]);
    if (id === committee.peek()) return clear();
    const changesSenator = committee.peek() && onOwnSenator && leadsOn;
    if (!changesSenator && tapPath((path) => path.end === id)) return;
    if (here.length || leadsOn) set(id, firstOf(onOwnSenator ? [...onward, ...here] : [...here, ...onward]));
    else if (layout.peek().committee(id).entry) explain({ type: "enter", committee: id });
    else toast(aboutCommittee(layout.peek().committee(id)));
  }

  function tapSpace(space: string) {
    if (tapPath((path) => path.id === space)) return;
    const moves = listed("move_caesar");
    const chosen = moves.find((each) => each.space === space);
    if (chosen) set(null, sameJson(chosen, held.peek().picked) ? undefined : chosen, true);
    else if (moves.length && space === play.state.peek().game.caesar)
      set(null, undefined, !holdsCaesar.peek());
    else explain({ type: "move_caesar", space });
  }

  return {
    committee,
    holdsCaesar,
    move,
    carried,
    listed,
    movesAlong,
    movesAt,
    tapCommittee,
    tapSpace,
    clear,
    /** Selects a committee with one of these moves from it. False if there is none. */
    chooseAmong(at: string, moves: Move[]): boolean {
      if (moves.length > 0) set(at, firstOf(moves));
      return moves.length > 0;
    },
    isSuggestedGoal: (id: string) =>
      layout.peek().paths.some((path) => path.end === id && advisedAmong(movesAlong(path.id))),
    choose: (chosen: Move) => set(committee.peek(), chosen),
    async confirm() {
      const [chosen, sent] = [move.peek(), held.peek()];
      if (chosen && (await play.act(chosen)) && held.peek() === sent) clear();
    },
  };
}
