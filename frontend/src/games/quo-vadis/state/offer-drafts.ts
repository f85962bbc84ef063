/** Offers that are being written. They are kept until they are sent or discarded, also beyond their turn. */

import { batch, computed } from "@preact/signals";
import { either, isBoolean, isNumber, isText, listOf, objectOf, oneOf, orNull } from "../../../storage/shape";
import type { QuoPlay, Term } from "../types";
import type { MakeOffer, Talks } from "../types.gen";

export type Wording = Pick<MakeOffer, "to" | "give" | "take" | "replaces">;

export type Sketch = Wording & {
  /** The button that began it, and that takes it up again. */
  origin: string;
  turn: number;
  /** Terms that were meant for a turn or a motion that is over. It cannot be sent until they are dismissed. */
  lapsed: Term[];
  /** The words of promises that it took over from the offer that it counters. */
  copied: string[];
  edited: boolean;
};

const isTerms = listOf<Term>(
  either(
    objectOf({ type: oneOf("votes"), motion: isNumber, count: isNumber }),
    objectOf({ type: oneOf("pay"), laurels: isNumber }),
    objectOf({ type: oneOf("withhold") }),
    objectOf({ type: oneOf("caesar_on"), space: isText, will: isBoolean }),
    objectOf({ type: oneOf("entering"), committee: isText, will: isBoolean }),
    objectOf({ type: oneOf("advancing"), path: isText, will: isBoolean }),
    objectOf({ type: oneOf("support") }),
    objectOf({ type: oneOf("no_support"), seat: isNumber }),
    objectOf({ type: oneOf("word"), text: isText }),
  ),
);

const isSketch = objectOf<Sketch>({
  origin: isText,
  turn: isNumber,
  to: isNumber,
  give: isTerms,
  take: isTerms,
  replaces: orNull(isNumber),
  lapsed: isTerms,
  copied: listOf(isText),
  edited: isBoolean,
});

const ABOUT_ONE_TURN: Term["type"][] = ["withhold", "caesar_on", "entering", "advancing"];

function wordsIn({ give, take }: Pick<Wording, "give" | "take">): string[] {
  return [...give, ...take].flatMap((term) => (term.type === "word" ? [term.text] : []));
}

/** The sketch for the present turn. A counter to an offer that has closed becomes an offer of its own. */
function updated(sketch: Sketch, { turn, motion, offers }: Talks): Sketch {
  const applies = (term: Term) =>
    term.type === "votes"
      ? term.motion === motion?.id
      : sketch.turn === turn || !ABOUT_ONE_TURN.includes(term.type);
  // Another player's words go when their offer does, since that player may have been deleted.
  const gone = sketch.copied.filter((text) => !offers.some((offer) => wordsIn(offer).includes(text)));
  const stays = (term: Term) => applies(term) && !(term.type === "word" && gone.includes(term.text));
  return {
    ...sketch,
    turn,
    give: sketch.give.filter(stays),
    take: sketch.take.filter(stays),
    copied: sketch.copied.filter((text) => !gone.includes(text)),
    replaces: offers.some(({ id }) => id === sketch.replaces) ? sketch.replaces : null,
    lapsed: [...sketch.lapsed, ...[...sketch.give, ...sketch.take].filter((term) => !applies(term))],
  };
}

export function createSketches(play: QuoPlay) {
  const talks = computed(() => play.state.value.game.talks);
  const inComposer = play.draft("offer", { blank: null, shape: orNull(isSketch) });
  const putAside = play.draft("unsent offers", { blank: [], shape: listOf(isSketch) });
  const open = computed(() => inComposer.value && updated(inComposer.value, talks.value));

  function discard(origin: string) {
    batch(() => {
      putAside.value = putAside.peek().filter((sketch) => sketch.origin !== origin);
      if (inComposer.peek()?.origin === origin) inComposer.value = null;
    });
  }

  return {
    /** What the composer holds, while it is open. */
    open,
    /** Those whose composer was closed. */
    unsent: computed(() => putAside.value.map((sketch) => updated(sketch, talks.value))),
    /** Opens the composer on what was last written from that origin, or else on `start`. */
    write(origin: string, { to, give, take, replaces }: Wording) {
      const copied = replaces === null ? [] : wordsIn({ give, take });
      const begun = { origin, turn: talks.peek().turn, lapsed: [], copied, edited: false };
      const fresh = { ...begun, to, give, take, replaces };
      const sketch = putAside.peek().find((each) => each.origin === origin) ?? fresh;
      batch(() => {
        discard(origin);
        inComposer.value = sketch;
      });
    },
    change(changes: Partial<Sketch>) {
      const sketch = open.peek();
      if (sketch) inComposer.value = { ...sketch, ...changes, edited: true };
    },
    close() {
      const sketch = inComposer.peek();
      batch(() => {
        inComposer.value = null;
        if (sketch?.edited && sketch.give.length + sketch.take.length > 0)
          putAside.value = [...putAside.peek(), sketch];
      });
    },
    discard,
  };
}
