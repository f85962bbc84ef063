import { computed, type ReadonlySignal } from "@preact/signals";
import { api } from "../../net/api";
import { problemOf } from "../../net/refusal";
import type { Problem } from "../../net/types.gen";
import { toast } from "../../ui/feedback/Toast";
import type { PlayState } from "../game";
import type { HintState } from "../hints/hint-state";
import { gameEventsIn } from "../log/table-events";
import { moveIn } from "../moves";
import type { Session } from "../session";
import { onTakeBack } from "../take-back/undone";
import type { PlaySource } from "./lifetime";
import { refusalText } from "./refusal-text";

/** Gives a game's scene the live table: its state, its events, and the means to preview and send moves. */
export function createLivePlay(
  { feed, state, game, readMarker, drafts, moves }: Session,
  hints: HintState,
  rankOf: PlaySource["rankOf"],
): PlaySource {
  const pending = computed(
    () => moves.all.value.find(({ status }) => status === "sending")?.content.action ?? null,
  );

  const why = (problem: Problem) => refusalText(problem, game, state.peek());

  return {
    state: state as ReadonlySignal<PlayState>,
    past: false,
    suggested: computed(() => hints.hint.value?.action ?? hints.taught.value),
    pending,
    rankOf,
    draft: (name, setup) => drafts.open(`game.${name}`, setup),

    async act(action) {
      if (pending.peek() !== null) return false;
      const revision = feed.revision.peek();
      const { id, accepted, refusal } = await moves.send(moveIn(state.peek(), feed.version.peek(), action));
      if (refusal) toast(why(refusal));
      // After a break in the connection the player may have looked away, so the failed move keeps its notice.
      if (refusal && feed.revision.peek() === revision) moves.discard(id);
      if (!accepted) return false;
      for (const earlier of moves.all.peek()) moves.discard(earlier.id);
      readMarker.forgetMissed();
      hints.dismiss();
      return true;
    },

    async preview(action) {
      try {
        return { ok: true, preview: (await api.preview(state.peek().table.code, action)).preview };
      } catch (error) {
        return { ok: false, why: why(problemOf(error)) };
      }
    },

    onEvents: (listener) =>
      feed.onEvents((events) => {
        const own = gameEventsIn(events);
        if (own.length > 0) listener(own);
      }),

    onStep: (listener) =>
      feed.onEvents((all, before) => {
        const events = gameEventsIn(all);
        if (events.length > 0 && before.game)
          listener({ before: before as PlayState, after: state.peek() as PlayState, events });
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
