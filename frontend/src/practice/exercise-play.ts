/** Gives a game's scene the position of an exercise. A move made there is judged, and changes nothing. */

import { computed, signal } from "@preact/signals";
import { problemOf } from "../net/refusal";
import type { State, Verdict } from "../net/types.gen";
import type { GameModule, PlayState } from "../table/game";
import type { PlaySource } from "../table/scene/lifetime";
import { refusalText } from "../table/scene/refusal-text";
import { toast } from "../ui/feedback/Toast";
import type { ExerciseApi } from "./api";

export type Exercise = { api: ExerciseApi; day: string | null; state: State; game: GameModule };
/** `action` is null if the player has given up. */
export type Judged = { action: unknown; verdict: Verdict };

/** One attempt. Trying again takes a new one. */
export function createAttempt({ api, day, state, game }: Exercise) {
  const [judged, pending, isBusy] = [signal<Judged | null>(null), signal<unknown>(null), signal(false)];
  const why = (error: unknown) => refusalText(problemOf(error), game, state);
  const never = () => () => {};

  async function judge(action: unknown): Promise<boolean> {
    if (isBusy.peek()) return false;
    [isBusy.value, pending.value] = [true, action];
    try {
      judged.value = { action, verdict: await api.judge(day, action) };
      return true;
    } catch (error) {
      toast(why(error));
      return false;
    } finally {
      [isBusy.value, pending.value] = [false, null];
    }
  }

  const play: Omit<PlaySource, "past"> = {
    state: computed(
      () => (judged.value ? { ...state, you: { ...state.you, actions: [] } } : state) as PlayState,
    ),
    suggested: computed(() => judged.value?.verdict.best ?? null),
    pending,
    rankOf: () => undefined,
    draft: (_, { blank }) => signal(blank),
    act: judge,
    preview: (action) =>
      api.preview(day, action).then(
        ({ preview }) => ({ ok: true, preview }),
        (error) => ({ ok: false, why: why(error) }),
      ),
    onEvents: never,
    onStep: never,
    onJump: never,
  };
  return { play, judged, isBusy, giveUp: () => judge(null) };
}
