/** The move that the player is putting together, until they confirm it. */

import { batch, computed, effect, signal } from "@preact/signals";
import { toast } from "../../ui/Toast";
import type { ProvinciaPlay } from "./types";
import type { Action, Preview } from "./types.gen";

/** A piece that was touched, and the move that it stands for once all of that is decided. */
type Chosen = { piece: string; card?: string; action: Action | null };

/** Whatever the order of their keys, since an action may have come through a patch. */
export function sameAction(a: Action, b: Action | null): boolean {
  const keys = [...Object.keys(a), "activated", "card", "colour", "value"].sort();
  return JSON.stringify(a, keys) === JSON.stringify(b, keys);
}

export function createChoice(play: ProvinciaPlay) {
  const actions = computed(() => play.state.value.you.actions);
  const chosen = signal<Chosen | null>(null);
  const discards = signal<number[]>([]);
  /** The cards in hand that the server would accept in a discard. */
  const discardable = signal<string[]>([]);
  const preview = signal<Preview | null>(null);

  const action = computed<Action | null>(() => {
    const own = play.state.value.you.private;
    if (own && discards.value.length > 0 && discards.value.length === own.over_limit)
      return { type: "discard", cards: own.hand.filter((_, index) => discards.value.includes(index)) };
    const only = actions.value.length === 1 ? actions.value[0] : undefined;
    return chosen.value?.action ?? (only?.type === "give_up" ? only : null);
  });

  // Others' moves in a simultaneous phase leave this alone, and so leave the choice standing.
  const occasion = computed(() => {
    const { game, you } = play.state.value;
    return JSON.stringify([game.round, game.phase.type, you.actions]);
  });

  function clear() {
    batch(() => {
      chosen.value = null;
      discards.value = [];
    });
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
      clear();
      discardable.value = [];
      for (const card of new Set(play.state.value.you.private?.hand)) void tryDiscarding(card);
    }),
    effect(() => {
      const asked = chosen.value?.action;
      preview.value = null;
      if (!asked) return;
      void play.preview(asked).then((answer) => {
        if (answer.ok && chosen.peek()?.action === asked) preview.value = answer.preview;
      });
    }),
  ];

  const isListed = (wanted: Action) => actions.value.some((listed) => sameAction(listed, wanted));
  const waysFor = (card: string) => actions.value.filter((way) => "card" in way && way.card === card);

  async function sayWhyNot(wanted: Action) {
    const answer = await play.preview(wanted);
    if (!answer.ok) toast(answer.why);
  }

  function toggle(next: Chosen) {
    chosen.value = chosen.value?.piece === next.piece ? null : next;
  }

  /** The props of a piece that stands for one move. */
  function offer(piece: string, wanted: Action) {
    const lit = isListed(wanted);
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
      onClick: () => (lit ? toggle({ piece, action: wanted }) : void sayWhyNot(wanted)),
    };
  }

  /** A card in hand. A target is never chosen for the player. */
  function chooseCard(piece: string, card: string) {
    const ways = waysFor(card);
    const way = ways.find((each) => sameAction(each, play.suggested.value)) ?? ways[0];
    toggle({ piece, card, action: way && !("target" in way && ways.length > 1) ? way : null });
  }

  async function toggleDiscard(index: number, card: string) {
    if (!discardable.value.includes(card)) await tryDiscarding(card, toast);
    if (!discardable.value.includes(card)) return;
    const marked = discards.value;
    const most = play.state.value.you.private?.over_limit ?? 0;
    discards.value = marked.includes(index)
      ? marked.filter((at) => at !== index)
      : [...marked, index].slice(-most);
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
    clear,
    async confirm() {
      if (action.value && (await play.act(action.value))) clear();
    },
    /** Buys what a card lacks, and holds that card ready. */
    async buyFor(piece: string, card: string, purchase: Action) {
      if (!(await play.act(purchase))) return;
      clear();
      chooseCard(piece, card);
    },
    dispose() {
      for (const stop of stops) stop();
    },
  };
}
