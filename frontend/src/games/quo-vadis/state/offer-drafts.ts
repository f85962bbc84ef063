/** Offers that are being written. They are kept until they are sent or discarded, also beyond their turn. */

import { batch, computed } from "@preact/signals";
import { either, isBoolean, isNumber, isText, listOf, objectOf, oneOf, orNull } from "../../../storage/shape";
import type { QuoPlay, Term } from "../types";
import type { MakeOffer, Talks } from "../types.gen";

export type OfferTerms = Pick<MakeOffer, "to" | "give" | "take" | "replaces">;

export type OfferDraft = OfferTerms & {
  /** Identifies the button that began the draft, and that reopens it. */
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

const isOfferDraft = objectOf<OfferDraft>({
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

function wordsIn({ give, take }: Pick<OfferTerms, "give" | "take">): string[] {
  return [...give, ...take].flatMap((term) => (term.type === "word" ? [term.text] : []));
}

/** Adapts a draft to the present turn. A counter to an offer that has closed becomes an offer of its own. */
function updated(offerDraft: OfferDraft, { turn, motion, offers }: Talks): OfferDraft {
  const applies = (term: Term) =>
    term.type === "votes"
      ? term.motion === motion?.id
      : offerDraft.turn === turn || !ABOUT_ONE_TURN.includes(term.type);
  // Another player's words go when their offer does, since that player may have been deleted.
  const gone = offerDraft.copied.filter((text) => !offers.some((offer) => wordsIn(offer).includes(text)));
  const stays = (term: Term) => applies(term) && !(term.type === "word" && gone.includes(term.text));
  return {
    ...offerDraft,
    turn,
    give: offerDraft.give.filter(stays),
    take: offerDraft.take.filter(stays),
    copied: offerDraft.copied.filter((text) => !gone.includes(text)),
    replaces: offers.some(({ id }) => id === offerDraft.replaces) ? offerDraft.replaces : null,
    lapsed: [
      ...offerDraft.lapsed,
      ...[...offerDraft.give, ...offerDraft.take].filter((term) => !applies(term)),
    ],
  };
}

export function createOfferDrafts(play: QuoPlay) {
  const talks = computed(() => play.state.value.game.talks);
  const inComposer = play.draft("offer", { blank: null, shape: orNull(isOfferDraft) });
  const putAside = play.draft("unsent offers", { blank: [], shape: listOf(isOfferDraft) });
  const open = computed(() => inComposer.value && updated(inComposer.value, talks.value));

  function discard(origin: string) {
    batch(() => {
      putAside.value = putAside.peek().filter((offerDraft) => offerDraft.origin !== origin);
      if (inComposer.peek()?.origin === origin) inComposer.value = null;
    });
  }

  return {
    /** What the composer holds, while it is open. */
    open,
    /** The drafts whose composer was closed. */
    unsent: computed(() => putAside.value.map((offerDraft) => updated(offerDraft, talks.value))),
    /** Opens the composer on what was last written from that origin, or else on `start`. */
    write(origin: string, { to, give, take, replaces }: OfferTerms) {
      const copied = replaces === null ? [] : wordsIn({ give, take });
      const begun = { origin, turn: talks.peek().turn, lapsed: [], copied, edited: false };
      const fresh = { ...begun, to, give, take, replaces };
      const offerDraft = putAside.peek().find((each) => each.origin === origin) ?? fresh;
      batch(() => {
        discard(origin);
        inComposer.value = offerDraft;
      });
    },
    change(changes: Partial<OfferDraft>) {
      const offerDraft = open.peek();
      if (offerDraft) inComposer.value = { ...offerDraft, ...changes, edited: true };
    },
    close() {
      const offerDraft = inComposer.peek();
      batch(() => {
        inComposer.value = null;
        if (offerDraft?.edited && offerDraft.give.length + offerDraft.take.length > 0)
          putAside.value = [...putAside.peek(), offerDraft];
      });
    },
    discard,
  };
}
