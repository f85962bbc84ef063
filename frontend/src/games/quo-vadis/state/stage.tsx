/** The state that all parts of one table's scene share. */

import { computed, signal } from "@preact/signals";
import { isNumber, isText, orNull, recordOf } from "../../../storage/shape";
import { followEvents } from "../../../table/scene/events";
import { baseStage } from "../../../table/scene/stage";
import { SeatName } from "../../../ui/pieces/Emblem";
import { namesOn } from "../labels/names";
import { layOut } from "../layout/layout";
import type { Of, QuoPlay } from "../types";
import type { GameEvent, Promised, Types } from "../types.gen";
import { createMoveDraft } from "./move-draft";
import { createOfferDrafts } from "./offer-drafts";
import { stancesOf } from "./stances";

export type Stage = ReturnType<typeof createStage>;
export type OnStage = { stage: Stage };

type PieceMoved = Of<GameEvent, "entered" | "advanced" | "caesar_moved" | "recalled">;
type News = Of<GameEvent, "laurels_shown" | "reckoned">;

const VIBRATION_MS = [60, 60, 60];
/** Where the frame gives the chat a tab of its own, away from the cards beside the board. */
const CHAT_APART = "(width < 860px)";

const isMove = (event: GameEvent): event is PieceMoved =>
  ["entered", "advanced", "caesar_moved", "recalled"].includes(event.type);
const isNews = (event: GameEvent): event is News => ["laurels_shown", "reckoned"].includes(event.type);

const isBreach = (event: GameEvent): event is Promised =>
  event.type === "promised" && event.promise.standing === "broken";

export function createStage(play: QuoPlay) {
  const base = baseStage(play);
  const { components, game, seats, me } = base;
  const layout = computed(() => layOut(components));

  const mover = computed(() => {
    const { phase } = game.value;
    return phase.type === "acting" || phase.type === "placing_caesar" ? phase.seat : null;
  });
  const asked = computed(
    () => me.value !== null && Boolean(game.value.talks.motion?.asked.includes(me.value)),
  );

  const motionId = () => game.value.talks.motion?.id;

  const narrow = matchMedia(CHAT_APART);
  const chatApart = signal(narrow.matches);
  narrow.onchange = () => (chatApart.value = narrow.matches);
  const stopVibrating = asked.subscribe((now) => {
    const botPlays = seats.peek()[me.peek() ?? -1]?.bot;
    if (now && !botPlays && !play.past && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.(VIBRATION_MS);
  });
  play.onClose(stopVibrating, () => (narrow.onchange = null));

  return {
    ...base,
    /** It changes with the language, if the components translate their names. */
    get layout() {
      return layout.value;
    },
    ...namesOn(() => layout.value),
    mover,
    asked,
    chatApart,
    /** Of the senators in the committee of the open motion. */
    stances: computed(() => {
      const { talks, committees } = game.value;
      const seated = talks.motion && committees[layout.value.path(talks.motion.path).start];
      return stancesOf(game.value, seated ?? [], mover.value ?? -1);
    }),
    /** The latest promise that was broken while this page watched. */
    breach: followEvents<Types, Promised | null>(
      play,
      null,
      (last, events) => events.findLast(isBreach) ?? last,
    ),
    /** Whether a phone shows the cards that wait for nobody's answer, too. */
    showsAllCards: signal(false),
    draft: createMoveDraft(play, layout),
    lastMove: followEvents<Types, PieceMoved | null>(
      play,
      null,
      (last, events) => events.find(isMove) ?? last,
    ),
    /** The latest showing or scoring of laurels. It stays on a card until the viewer next moves. */
    news: followEvents<Types, News | null>(
      play,
      null,
      (last, events) => events.findLast(isNews) ?? (events.find(isMove)?.seat === me.peek() ? null : last),
    ),
    /** The offers that wait for this viewer's answer. */
    received: computed(() => game.value.talks.offers.filter((offer) => offer.to === me.value)),
    offerDrafts: createOfferDrafts(play),
    /** The usual price that is chosen and not yet sent, for each set of price buttons. */
    prices: play.draft("prices", { blank: {}, shape: recordOf(isText), madeFor: motionId }),
    /** The offer whose usual counters are unfolded. */
    countering: play.draft("countering", { blank: null, shape: orNull(isNumber), madeFor: motionId }),
    who: (seat: number) => <SeatName seat={seats.value[seat]} />,
  };
}
