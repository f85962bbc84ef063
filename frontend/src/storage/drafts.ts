/** Keeps what a player has typed or chosen and not yet sent, across reloads and changes of view. */

import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { isAnything, isNumber, isText, objectOf, type Shape } from "./shape";
import { forget, onStoredElsewhere, recallAs, remember, storedKeys } from "./storage";

/** Read and written like a signal. The value must be JSON. */
export type Draft<T> = { value: T; peek(): T };

export type DraftSetup<T> = {
  /** The value while nothing is drafted. Writing it erases the draft. */
  blank: T;
  /** A stored value of another shape counts as blank. */
  shape: Shape<T>;
  /**
   * The situation that the draft is for, as JSON read from signals. The draft is dropped when that changes.
   * It is called for every later state of the table, also while nothing shows the draft.
   */
  madeFor?(): unknown;
};

export const KEPT_FOR_MS = 30 * 24 * 3600 * 1000;
const VISITOR = "visitor";

type Stored = { value: unknown; madeFor: string; writtenAt: number };
const isStored = objectOf<Stored>({ value: isAnything, madeFor: isText, writtenAt: isNumber });

/** By storage key. Where the browser refuses storage, drafts last here until the page is closed. */
const loaded = new Map<string, Signal<Stored | null>>();

function keyOf(player: string | null, name: string): string {
  return `draft.${player ?? VISITOR}.${name}`;
}

function load(key: string): Signal<Stored | null> {
  const stored = loaded.get(key) ?? signal(recallAs(key, isStored));
  loaded.set(key, stored);
  return stored;
}

function save(key: string, stored: Stored | null): void {
  if (stored) remember(key, JSON.stringify(stored));
  else forget(key);
  load(key).value = stored;
}

/** The drafts at one table or in one club, of whoever this browser is signed in as. */
export class Drafts {
  readonly #place: string;
  readonly #player: ReadonlySignal<string | null>;
  readonly #watchers = new Map<string, () => void>();

  constructor(place: string, player: ReadonlySignal<string | null>) {
    this.#place = place;
    this.#player = player;
  }

  /** Drafts of the same name share their value. */
  open<T>(name: string, { blank, shape, madeFor }: DraftSetup<T>): Draft<T> {
    const key = computed(() => keyOf(this.#player.value, `${this.#place}.${name}`));
    const situation = computed(() => JSON.stringify(madeFor?.() ?? null));
    const current = computed(() => {
      const stored = load(key.value).value;
      return stored?.madeFor === situation.value && shape(stored.value) ? stored.value : blank;
    });
    this.#watchers.get(name)?.();
    this.#watchers.set(name, dropWhenOutdated(key, situation));
    return {
      peek: () => current.peek(),
      get value() {
        return current.value;
      },
      set value(value) {
        const isBlank = JSON.stringify(value) === JSON.stringify(blank);
        save(key.peek(), isBlank ? null : { value, madeFor: situation.peek(), writtenAt: Date.now() });
      },
    };
  }

  close(): void {
    for (const stop of this.#watchers.values()) stop();
  }
}

function dropWhenOutdated(key: ReadonlySignal<string>, situation: ReadonlySignal<string>): () => void {
  // Another tab may be a move ahead, so drop only a draft for a situation that this tab has left behind.
  let left = load(key.peek()).peek()?.madeFor;
  return effect(() => {
    const madeFor = load(key.peek()).peek()?.madeFor;
    if (situation.value !== left && madeFor !== undefined && madeFor === left) save(key.peek(), null);
    left = situation.value;
  });
}

/**
 * Erases old drafts and those of anyone but `player`, now and whenever that changes, so also on signing out and
 * on deleting the identity. A visitor who takes a name keeps theirs. Also follows what other tabs write.
 */
export function maintainDrafts(player: ReadonlySignal<string | null>): void {
  player.subscribe((id) => batch(() => keepOnlyFor(id)));
  onStoredElsewhere((key) => {
    if (loaded.has(key)) load(key).value = recallAs(key, isStored);
  });
}

function keepOnlyFor(player: string | null): void {
  for (const key of new Set([...storedKeys(), ...loaded.keys()])) {
    const [, owner, name] = /^draft\.([^.]+)\.(.+)$/.exec(key) ?? [];
    if (!name) continue;
    const stored = load(key).peek();
    const fresh = stored !== null && Date.now() - stored.writtenAt < KEPT_FOR_MS;
    if (fresh && key === keyOf(player, name)) continue;
    if (fresh && owner === VISITOR) save(keyOf(player, name), stored);
    save(key, null);
  }
}
