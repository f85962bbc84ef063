/** The move that the player is putting together, until they confirm it. */

import { batch, computed, effect, signal } from "@preact/signals";
import { isAnything, isNumber, isText, listOf, objectOf, orNull } from "../../../storage/shape";
import { explainRefusal, fetchPreview } from "../../../table/scene/previews";
import { sameJson } from "../../../table/scene/same-json";
import { toast } from "../../../ui/feedback/Toast";
import type { ProvinciaPlay } from "../types";
import type { Action, Conspire, Preview } from "../types.gen";

/** A piece that was touched, and the move that it stands for once all of that is decided. */
type Chosen = { piece: string; card: string | null; action: Action | null };
type Touched = Omit<Chosen, "action"> & { action: unknown };

const isTouched = objectOf<Touched>({ piece: isText, card: orNull(isText), action: isAnything });

/** The server lists targets in full for only the first of the cards that it says have the same ones. */
export function withAllTargets(listed: Action[], sameTargets: string[]): Action[] {
  const shares = (action: Action): action is Conspire =>
    action.type === "conspire" && sameTargets.includes(action.card);
  const plots = listed.filter(shares);
  const targets = plots.filter(({ card }) => card === plots[0]?.card);
  return listed.flatMap<Action>((action) =>
    shares(action) && !targets.includes(action)
      ? targets.map((target) => ({ ...target, card: action.card }))
      : action,
  );
}

/** An id for a card in hand that stays the same when other cards leave the hand. */
export function heldPiece(hand: string[], index: number): string {
  const card = hand[index] ?? "";
  return `hand-${card}-${index - hand.indexOf(card)}`;
}

export function createChoice(play: ProvinciaPlay) {
  const actions = computed(() => {
    const { you } = play.state.value;
    return withAllTargets(you.actions, you.private?.same_targets ?? []);
  });
  const ownCity = computed(() => play.state.value.game.cities[play.state.value.you.seat ?? -1]);
  const hand = computed(() => play.state.value.you.private?.hand ?? []);

  /** What a draft is valid for: a turn of several moves, or one decision. Others' simultaneous moves do not change it. */
  function madeFor() {
    const [{ round, phase }, own] = [play.state.value.game, play.state.value.you.private];
    const atOnce = ["discarding", "arming", "threatened"].includes(phase.type);
    return atOnce ? [round, phase.type, own?.hand, own?.tokens] : [round, phase, own?.searching];
  }

  const touched = play.draft("piece", { blank: null, shape: orNull(isTouched), madeFor });
  const marked = play.draft("discards", { blank: [], shape: listOf(isNumber), madeFor });
  const stacked = play.draft("order", { blank: [], shape: listOf(isNumber), madeFor });
  /** The cards in hand that the server would accept in a discard. */
  const discardable = signal<string[]>([]);
  const preview = signal<Preview | null>(null);

  const listedAs = (wanted: unknown) => actions.value.find((listed) => sameJson(listed, wanted));
  const waysFor = (card: string) => actions.value.filter((way) => "card" in way && way.card === card);
  const discards = computed(() => (actions.value.length > 0 ? marked.value : []));

  /** The buildings that are being looked through, uppermost first. */
  const found = computed(() => {
    const cards = play.state.value.you.private?.searching ?? [];
    const places = [...new Set([...stacked.value, ...cards.keys()])];
    return places.map((place) => ({ place, card: cards[place] ?? "", piece: `found-${place}` }));
  });

  /** What was touched, as far as it can still be played. */
  const chosen = computed<Chosen | null>(() => {
    if (!touched.value || actions.value.length === 0) return null;
    const { piece, card } = touched.value;
    const kept = found.value.find((each) => each.piece === piece);
    if (kept) {
      const order = found.value.filter((each) => each !== kept).map((each) => each.card);
      return { piece, card, action: { type: "keep", card: kept.card, order } };
    }
    const action = listedAs(touched.value.action);
    if (card === null) return action ? { piece, card, action } : null;
    const copies = hand.value.flatMap((each, index) => (each === card ? heldPiece(hand.value, index) : []));
    const held = copies.includes(piece) ? piece : copies[0];
    return held ? { piece: held, card, action: action ?? defaultWay(card) } : null;
  });

  /** The preselected way to play a card: the suggested one, or the first. Never one of several targets. */
  function defaultWay(card: string): Action | null {
    const ways = waysFor(card);
    const way = ways.find((each) => sameJson(each, play.suggested.peek())) ?? ways[0];
    return way && !("target" in way && ways.length > 1) ? way : null;
  }

  const action = computed<Action | null>(() => {
    const own = play.state.value.you.private;
    if (own && discards.value.length > 0 && discards.value.length === own.over_limit)
      return { type: "discard", cards: own.hand.filter((_, index) => discards.value.includes(index)) };
    const only = actions.value.length === 1 ? actions.value[0] : undefined;
    return chosen.value?.action ?? (only?.type === "give_up" ? only : null);
  });

  /** Changes with each decision that is this viewer's. */
  const decision = computed(() => {
    const { game, you } = play.state.value;
    return JSON.stringify([game.round, game.phase.type, you.actions]);
  });

  function clear() {
    batch(() => {
      touched.value = null;
      marked.value = [];
    });
  }

  /** True if the move was made, and nothing else was touched while it was on its way. */
  async function send(move: Action): Promise<boolean> {
    const sent = touched.peek();
    return (await play.act(move)) && touched.peek() === sent;
  }

  /** Finds out whether a card may be discarded. The server lists only some discards, so others are previewed. */
  async function tryDiscarding(card: string, onRefusal?: (why: string) => void) {
    const listed = actions.peek().flatMap((way) => (way.type === "discard" ? [way.cards] : []));
    const [example] = listed;
    if (!example) return;
    const asked = decision.peek();
    const answer = listed.flat().includes(card)
      ? null
      : await play.preview({ type: "discard", cards: [card, ...example.slice(1)] });
    if (asked !== decision.peek()) return;
    if (!answer || answer.ok) discardable.value = [...discardable.peek(), card];
    else onRefusal?.(answer.why);
  }

  play.onClose(
    decision.subscribe(() => {
      discardable.value = [];
      for (const card of new Set(play.state.value.you.private?.hand)) void tryDiscarding(card);
    }),
    effect(() => {
      const asked = action.value;
      preview.value = null;
      // The same move gives something else once the one before it has changed the city.
      if (!asked || asked.type === "discard" || !ownCity.value) return;
      return fetchPreview(play, asked, (answer) => {
        if (answer.ok) preview.value = answer.preview;
      });
    }),
  );

  function toggle(next: Chosen) {
    touched.value = chosen.value?.piece === next.piece && !play.pending.peek() ? null : next;
  }

  /** The props of a piece that stands for one move. */
  function offer(piece: string, wanted: Action) {
    const lit = listedAs(wanted) !== undefined;
    return {
      id: piece,
      lit,
      refused: !lit,
      // Two tokens may stand for the same move.
      chosen: lit
        ? chosen.value
          ? chosen.value.piece === piece
          : sameJson(wanted, action.value)
        : undefined,
      suggested: sameJson(wanted, play.suggested.value),
      rank: play.rankOf((planned) => sameJson(wanted, planned)),
      onClick: () => (lit ? toggle({ piece, card: null, action: wanted }) : explainRefusal(play, wanted)),
    };
  }

  function chooseCard(piece: string, card: string) {
    toggle({ piece, card, action: defaultWay(card) });
  }

  async function toggleDiscard(index: number, card: string) {
    if (!discardable.value.includes(card)) await tryDiscarding(card, toast);
    if (!discardable.value.includes(card)) return;
    const before = discards.value;
    const most = play.state.value.you.private?.over_limit ?? 0;
    marked.value = before.includes(index)
      ? before.filter((at) => at !== index)
      : [...before, index].slice(-most);
  }

  return {
    actions,
    decision,
    chosen,
    discards,
    discardable,
    action,
    preview,
    waysFor,
    offer,
    chooseCard,
    toggleDiscard,
    found,
    keep: (piece: string) => (touched.value = { piece, card: null, action: null }),
    putOnTop: (place: number) => (stacked.value = [...new Set([place, ...stacked.peek()])]),
    /** Selects one of the ways to play the chosen card. */
    chooseWay(way: Action) {
      if (chosen.value) touched.value = { ...chosen.value, action: way };
    },
    clear,
    async confirm() {
      if (action.value && (await send(action.value))) clear();
    },
    /** Buys what a card lacks, and selects that card. */
    async buyFor(piece: string, card: string, purchase: Action) {
      if (await send(purchase)) touched.value = { piece, card, action: null };
    },
  };
}
