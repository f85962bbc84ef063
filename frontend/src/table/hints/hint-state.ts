/** Fetches the hint that the viewer asks for, and drops it when the position changes. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { problemText } from "../../i18n/problems";
import { api } from "../../net/api";
import { problemOf } from "../../net/refusal";
import type { VersionedHint } from "../../net/types.gen";
import { toast } from "../../ui/feedback/Toast";
import { isLent, type Session } from "../session";

export type HintState = ReturnType<typeof createHintState>;

export function createHintState({ feed, state }: Session) {
  /** Chat and the like do not change the position, because a patch keeps the objects that it does not touch. */
  const game = computed(() => state.value.game);
  const own = computed(() => state.value.you.private);
  const playing = computed(() => state.value.table.status === "playing" && !isLent(state.value));
  const position = computed(() => [game.value, own.value, playing.value]);

  const request = signal<object | null>(null);
  const given = signal<(VersionedHint & { position: unknown }) | null>(null);
  const hint = computed(() => {
    const answer = given.value;
    return answer?.position === position.value && answer.version <= feed.version.value ? answer.hint : null;
  });

  /** True if the guide asked for the hint, which is then only marked on the board. */
  const quiet = signal(false);

  const askedFor = computed(() => hint.value !== null || request.value !== null);

  async function fetchHint(): Promise<void> {
    const asked = { position: position.peek() };
    request.value = asked;
    try {
      const answer = await api.hint(state.peek().table.code);
      if (request.peek() !== asked) return;
      // Where several players act at once, another's move should not cost this one their hint.
      if (position.peek() !== asked.position) return await fetchHint();
      given.value = { ...answer, ...asked };
    } catch (error) {
      if (request.peek() === asked && !quiet.peek()) toast(problemText(problemOf(error)));
    } finally {
      if (request.peek() === asked) request.value = null;
    }
  }

  return {
    playing: playing as ReadonlySignal<boolean>,
    thinking: computed(() => request.value !== null),
    hint,
    /** The move that the guide's lesson is about. It is marked while there is no hint. */
    taught: signal<unknown>(null),
    quiet: quiet as ReadonlySignal<boolean>,
    /** Whether the hint's card is shown. */
    shown: computed(() => askedFor.value && !quiet.value),
    /** Fetches a hint unless one is here or on its way. Asking quietly never closes an open card. */
    ask({ quietly = false } = {}) {
      quiet.value = quietly && (quiet.peek() || !askedFor.peek());
      if (!askedFor.peek()) void fetchHint();
    },
    dismiss() {
      request.value = given.value = null;
    },
  };
}
