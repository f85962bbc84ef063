/** The move that the player is putting together, until they confirm it. */

import { batch, computed, effect, signal } from "@preact/signals";
import { isAnything, isNumber, isText, listOf, objectOf, orNull } from "../../../storage/shape";
import { toast } from "../../../ui/feedback/Toast";
import type { ProvinciaPlay } from "../types";
import type { Action, Preview } from "../types.gen";

/** A piece that was touched, and the move that it stands for once all of that is decided. */
type Chosen = { piece: string; card: string | null; action: Action | null };
type Touched = Omit<Chosen, "action"> & { action: unknown };

const isTouched = objectOf<Touched>({ piece: isText, card: orNull(isText), action: isAnything });

/** Whatever the order of their keys, since an action may have come through a patch. */
export function sameAction(a: Action, b: unknown): boolean {
  const keys = [...Object.keys(a), "activated", "card", "colour", "value"].sort();
  return JSON.stringify(a, keys) === JSON.stringify(b, keys);
}

/** The server lists the targets of a conspiracy once, however many kinds of it the hand holds. */
export function withAllTargets(listed: Action[]): Action[] {
  const plots = listed.filter((action) => action.type === "conspire");
  const targets = plots.filter(({ card }) => card === plots[0]?.card);
  return listed.flatMap<Action>((action) =>
    action.type === "conspire" && !targets.includes(action)
      ? targets.map((target) => ({ ...target, card: action.card }))
      : action,
  );
}

/** Names a card in hand in a way that holds when other cards leave it. */
export function heldPiece(hand: string[], index: number): string {
  const card = hand[index] ?? "";
  return `hand-${card}-${index - hand.indexOf(card)}`;
}

export function createChoice(play: ProvinciaPlay) {
  const actions = computed(() => withAllTargets(play.state.value.you.actions));
  const ownCity = computed(() => play.state.value.game.cities[play.state.value.you.seat ?? -1]);
  const hand = computed(() => play.state.value.you.private?.hand ?? []);

  /** A turn of several moves, or a decision. Others' moves in a simultaneous phase leave it alone. */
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

  const listedAs = (wanted: unknown) => actions.value.find((listed) => sameAction(listed, wanted));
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
    return held ? { piece: held, card, action: action ?? usualWay(card) } : null;
  });

  /** A target is never chosen for the player. */
  function usualWay(card: string): Action | null {
    const ways = waysFor(card);
    const way = ways.find((each) => sameAction(each, play.suggested.peek())) ?? ways[0];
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
  const occasion = computed(() => {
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

  /** The actions list only some discards, so any other card is tried in the place of a listed one. */
  async function tryDiscarding(card: string, onRefusal?: (why: string) => void) {
    const listed = actions.peek().flatMap((way) => (way.type === "discard" ? [way.cards] : []));
    const [example] = listed;
    if (!example) return;
    const asked = occasion.peek();
    const answer = listed.flat().includes(card)
      ? null
      : await play.preview({ type: "discard", cards: [card, ...example.slice(1)] });
    if (asked !== occasion.peek()) return;
    if (!answer || answer.ok) discardable.value = [...discardable.peek(), card];
    else onRefusal?.(answer.why);
  }

  const stops = [
    occasion.subscribe(() => {
      discardable.value = [];
      for (const card of new Set(play.state.value.you.private?.hand)) void tryDiscarding(card);
    }),
    effect(() => {
      const asked = action.value;
      preview.value = null;
      // The same move gives something else once the one before it has changed the city.
      if (!asked || asked.type === "discard" || !ownCity.value) return;
      let current = true;
      void play.preview(asked).then((answer) => {
        if (answer.ok && current) preview.value = answer.preview;
      });
      return () => {
        current = false;
      };
    }),
  ];

  async function sayWhyNot(wanted: Action) {
    const answer = await play.preview(wanted);
    if (!answer.ok) toast(answer.why);
  }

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
          : sameAction(wanted, action.value)
        : undefined,
      suggested: sameAction(wanted, play.suggested.value),
      onClick: () => (lit ? toggle({ piece, card: null, action: wanted }) : void sayWhyNot(wanted)),
    };
  }

  function chooseCard(piece: string, card: string) {
    toggle({ piece, card, action: usualWay(card) });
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
    occasion,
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
    /** One of the ways to play the chosen card. */
    chooseWay(way: Action) {
      if (chosen.value) touched.value = { ...chosen.value, action: way };
    },
    clear,
    async confirm() {
      if (action.value && (await send(action.value))) clear();
    },
    /** Buys what a card lacks, and holds that card ready. */
    async buyFor(piece: string, card: string, purchase: Action) {
      if (await send(purchase)) touched.value = { piece, card, action: null };
    },
    dispose() {
      for (const stop of stops) stop();
    },
  };
}
