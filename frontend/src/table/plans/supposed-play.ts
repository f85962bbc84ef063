/** Gives a game's scene the position in which a planned decision is expected. A move made there goes into the plan. */

import { computed, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { DecisionView, State } from "../../net/types.gen";
import { toast } from "../../ui/feedback/Toast";
import type { PlayState, Scene } from "../game";
import { openScene, type PlaySource } from "../scene/lifetime";
import { sameJson } from "../scene/same-json";
import type { Session } from "../session";
import type { PlanState } from "./plan-state";
import { t } from "./texts/en.ftl";

export function supposedState(live: State, decision: DecisionView): PlayState {
  const { seat } = live.you;
  const you = { seat, private: decision.private, actions: decision.actions };
  return { ...live, turn: seat === null ? [] : [seat], game: decision.game, you };
}

export function titleOf({ game }: Session, kind: string): string {
  return game.planning?.decisions()[kind]?.title ?? kind;
}

function createSupposedPlay(session: Session, plan: PlanState, live: PlaySource): PlaySource {
  const { state, drafts } = session;
  // The scene's effects run once more after its decision has closed.
  let last = plan.current.peek() as DecisionView;
  const decision = computed(
    () => (last = plan.current.value?.kind === last.kind ? plan.current.value : last),
  );
  const pending = signal<unknown>(null);
  const never = () => () => {};

  async function add(action: unknown): Promise<boolean> {
    const { mode, planned, is_complete } = decision.peek();
    if (mode === "ranking" && planned.some((each) => sameJson(each, action))) {
      toast(t("alreadyRanked"));
      return false;
    }
    pending.value = action;
    const isAdded = await plan.replace(decision.peek(), [...planned, action as Record<string, unknown>]);
    pending.value = null;
    if (isAdded && !is_complete && decision.peek().is_complete && plan.current.peek()) goOn();
    return isAdded;
  }

  function goOn() {
    const next = plan.firstOpen();
    plan.show(next?.kind ?? null);
    toast(next ? t("onToNext", { next: titleOf(session, next.kind) }) : t("complete"));
  }

  return {
    state: computed(() => supposedState(state.value, decision.value)),
    past: false,
    suggested: signal(null),
    pending,
    rankOf: plan.rankOf,
    act: add,
    preview: live.preview,
    draft: (name, setup) =>
      drafts.open(`plan.${name}`, { ...setup, madeFor: () => [setup.madeFor?.(), decision.value.planned] }),
    onEvents: never,
    onStep: never,
    onJump: never,
  };
}

/** The scene of the decision that is being planned on the board, if one is. */
export function useSupposedScene(session: Session, plan: PlanState, live: PlaySource): Scene | null {
  const decision = plan.current.value;
  const kind = decision?.mode === "standing" ? undefined : decision?.kind;
  const opened = useMemo(
    () => (kind ? openScene(session.game, createSupposedPlay(session, plan, live)) : null),
    [kind, plan],
  );
  useEffect(() => opened?.close, [opened]);
  return opened?.scene ?? null;
}
