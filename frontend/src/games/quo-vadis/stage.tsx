/** What the parts of one table's scene share. */

import { computed, signal } from "@preact/signals";
import { isNumber, isText, orNull, recordOf } from "../../storage/shape";
import { SeatName } from "../../ui/pieces/Emblem";
import { createDraft } from "./draft";
import { placesOn } from "./places";
import { layOut } from "./plan";
import { createSketches } from "./sketches";
import type { Of, QuoPlay } from "./types";
import type { GameEvent, Offer, Public } from "./types.gen";

export type Stage = ReturnType<typeof setStage>;
export type OnStage = { stage: Stage };

const BUZZ_MS = [60, 60, 60];

export function setStage(play: QuoPlay) {
  const { components } = play.state.peek();
  const plan = layOut(components);
  const game = computed(() => play.state.value.game);
  const seats = computed(() => play.state.value.table.seats);
  const me = computed(() => play.state.value.you.seat);
  const mover = computed(() => {
    const { phase } = game.value;
    return phase.type === "acting" || phase.type === "placing_caesar" ? phase.seat : null;
  });
  const asked = computed(
    () => me.value !== null && Boolean(game.value.talks.motion?.asked.includes(me.value)),
  );
  const draft = createDraft(play, plan);
  const motionId = () => game.value.talks.motion?.id;

  const lastMove = signal<Of<GameEvent, "entered" | "advanced" | "caesar_moved" | "recalled"> | null>(null);
  const news = signal<Of<GameEvent, "laurels_shown" | "reckoned"> | null>(null);
  const stopListening = play.onEvents((events) => {
    const moves = events.filter(
      (event) =>
        event.type === "entered" ||
        event.type === "advanced" ||
        event.type === "caesar_moved" ||
        event.type === "recalled",
    );
    if (moves[0]) lastMove.value = moves[0];
    if (moves[0]?.seat === me.peek()) news.value = null;
    for (const event of events) {
      if (event.type === "laurels_shown" || event.type === "reckoned") news.value = event;
    }
  });
  const stopForgetting = play.onJump(() => (lastMove.value = news.value = null));
  const stopBuzzing = asked.subscribe((now) => {
    const lent = seats.peek()[me.peek() ?? -1]?.bot;
    if (now && !lent && !play.past && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  });

  return {
    play,
    components,
    plan,
    ...placesOn(plan),
    game,
    seats,
    me,
    mover,
    asked,
    draft,
    lastMove,
    news,
    own: computed(() => play.state.value.you.private),
    /** The offers that wait for this viewer's answer. */
    received: computed(() => game.value.talks.offers.filter((offer) => offer.to === me.value)),
    sketches: createSketches(play),
    /** The usual price that is chosen and not yet sent, for each set of price buttons. */
    prices: play.draft("prices", { blank: {}, shape: recordOf(isText), madeFor: motionId }),
    /** The offer whose usual counters are unfolded. */
    countering: play.draft("countering", { blank: null, shape: orNull(isNumber), madeFor: motionId }),
    who: (seat: number) => <SeatName seat={seats.value[seat]} />,
    dispose() {
      stopListening();
      stopForgetting();
      stopBuzzing();
    },
  };
}

export function worth(tokens: number[]): number {
  return tokens.reduce((sum, token) => sum + token, 0);
}

/** In the finished games of an election. */
export function banked({ game }: Stage, seat: number): number {
  return worth(game.value.reckonings.map((reckoning) => reckoning.banked[seat] ?? 0));
}

export function familiesIn({ committees }: Public, committee: string) {
  const seats = committees[committee] ?? [];
  const taken = seats.filter((seat) => seat !== null);
  const senators = (seat: number) => taken.filter((each) => each === seat).length;
  return {
    families: [...new Set(taken)].map((seat) => ({ seat, senators: senators(seat) })),
    free: seats.length - taken.length,
  };
}

export function isForVotes({ give, take }: Pick<Offer, "give" | "take">): boolean {
  return [...give, ...take].some((term) => term.type === "votes");
}
