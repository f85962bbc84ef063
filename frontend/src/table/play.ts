import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { problemText } from "../i18n/problems";
import { api } from "../net/api";
import { problemOf } from "../net/refusal";
import { toast } from "../ui/Toast";
import type { Play, PlayState } from "./game";
import type { Advisor } from "./hints/advisor";
import { isTableEvent } from "./log/table-events";
import type { Sitting } from "./sitting";
import { onTakeBack } from "./take-back/undone";

export function createPlay({ feed, state, game, bookmark, drafts }: Sitting, advisor: Advisor): Play {
  const pending = signal<unknown>(null);

  function why(error: unknown): string {
    const problem = problemOf(error);
    const ownWords =
      problem.code === "illegal_action" &&
      game.refusal(problem.reason, problem.params, state.peek().components);
    return ownWords || problemText(problem);
  }

  return {
    state: state as ReadonlySignal<PlayState>,
    past: false,
    suggested: computed(() => advisor.hint.value?.action ?? null),
    pending,
    draft: (name, setup) => drafts.open(`game.${name}`, setup),

    async act(action) {
      if (pending.peek() !== null) return false;
      pending.value = action;
      try {
        await feed.send({
          type: "act",
          action: action as Record<string, unknown>,
          seen: feed.version.peek(),
        });
        bookmark.forgetMissed();
        advisor.dismiss();
        return true;
      } catch (error) {
        toast(why(error));
        return false;
      } finally {
        pending.value = null;
      }
    },

    async preview(action) {
      try {
        return { ok: true, preview: (await api.preview(state.peek().table.code, action)).preview };
      } catch (error) {
        return { ok: false, why: why(error) };
      }
    },

    onEvents: (listener) =>
      feed.onEvents((events) => {
        const own = events.filter((event) => !isTableEvent(event));
        if (own.length > 0) listener(own);
      }),

    onJump(listener) {
      const earlier = feed.skippedAfter.peek();
      const stopSkips = feed.skippedAfter.subscribe((after) => after !== earlier && listener());
      const stopTakeBacks = onTakeBack(feed, listener);
      return () => {
        stopSkips();
        stopTakeBacks();
      };
    },
  };
}
