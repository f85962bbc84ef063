/** Gives a game's scene the replay's position in place of the live table. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { withLocalNames } from "../../i18n/anonymous";
import type { State } from "../../net/types.gen";
import type { PlayState } from "../game";
import { gameEventsIn } from "../log/table-events";
import type { PlaySource } from "../scene/lifetime";
import { remark } from "./address";
import type { Playhead } from "./playhead";
import { t } from "./texts/en.ftl";

/** The position shown, without the clocks and votes of its day, which nobody can act on any more. */
export function pastState(playhead: Playhead): ReadonlySignal<State> {
  // The scene's effects run once more after the playhead has lost its position, before the frame goes.
  let last: State;
  const then = withLocalNames(computed(() => (last = playhead.shown.value?.moment.state ?? last)));
  return computed(() => {
    const { table } = then.value;
    const untimed = {
      pace: { type: "none" } as const,
      deadlines: table.deadlines.map(() => null),
      banks: null,
    };
    return { ...then.value, table: { ...table, ...untimed, rests: [], gone: [], claimants: [], votes: [] } };
  });
}

/** A `Play` in which nothing can be played or stored. */
export function createPastPlay(playhead: Playhead, state: ReadonlySignal<State>): PlaySource {
  return {
    state: state as ReadonlySignal<PlayState>,
    past: true,
    pending: signal(null),
    rankOf: () => undefined,
    suggested: computed(() =>
      remark.value?.at === playhead.shown.value?.moment.version ? (remark.value?.suggested ?? null) : null,
    ),
    draft: (_, { blank }) => signal(blank),
    act: async () => false,
    preview: async () => ({ ok: false, why: t("nothingToPlay") }),

    onEvents: (listener) =>
      playhead.onArrival((arrival, events) => {
        const own = gameEventsIn(events);
        // After the listeners of `onJump`, whichever of the two a scene subscribed to first.
        if (arrival !== "jump" && own.length > 0) queueMicrotask(() => listener(own));
      }),

    onStep: (listener) =>
      playhead.onArrival((arrival, all, before) => {
        const events = gameEventsIn(all);
        if (arrival === "step" && before && events.length > 0)
          listener({ before: before as PlayState, after: state.peek() as PlayState, events });
      }),
    onJump: (listener) =>
      playhead.onArrival((arrival, events) => {
        if (arrival !== "step" || events.some(({ type }) => type === "took_back")) listener();
      }),
  };
}
