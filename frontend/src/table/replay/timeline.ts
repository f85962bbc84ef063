/** Fetches and caches the past states of a table for a replay. */

import { signal } from "@preact/signals";
import type { Entry, LoggedEvent } from "../../net/feed/entries";
import { applyPatch } from "../../net/feed/patch";
import { unanswered } from "../../net/refusal";
import type { Replay, State } from "../../net/types.gen";
import { isTableEvent } from "../log/table-events";
import { isUndone, undoingsIn } from "../take-back/undone";

/** One version of a table. It is a step if the game changed for this viewer: a move or a take-back, but no chat or vote. */
export type Moment = Entry & { state: State; isStep: boolean };

const STEPS_IN_A_PAGE = 63;
/** Covers a whole game, but not a table at which people have chatted for months. */
const VERSIONS_PREFETCHED = 3000;

/** A game's versions from one perspective. Each is fetched once, and they share the objects that did not change. */
export class Timeline {
  readonly first: number;

  readonly #moments = new Map<number, Moment>();
  readonly #size = signal(0);
  readonly #requests = new Map<number, Promise<void>>();
  readonly #fetchPage: (at: number) => Promise<Replay>;

  constructor(first: number, fetchPage: (at: number) => Promise<Replay>) {
    this.first = first;
    this.#fetchPage = fetchPage;
  }

  async moment(version: number): Promise<Moment> {
    if (!this.#moments.has(version)) await this.#request(this.#pageFor(version));
    // A page that was already on its way may end before a version that is newer still.
    if (!this.#moments.has(version)) await this.#request(this.#pageFor(version));
    const moment = this.#moments.get(version);
    if (!moment) throw unanswered("unreachable");
    return moment;
  }

  /** The first step among the versions from `from` to `to`, in either direction. */
  async firstStep(from: number, to: number): Promise<Moment | null> {
    const direction = to < from ? -1 : 1;
    for (let version = from; version !== to + direction; version += direction) {
      const moment = await this.moment(version);
      if (moment.isStep) return moment;
    }
    return null;
  }

  nearestMissing(around: number, last: number): number | null {
    for (let distance = 0; distance <= VERSIONS_PREFETCHED; distance++) {
      for (const version of [around - distance, around + distance]) {
        if (version >= this.first && version <= last && !this.#moments.has(version)) return version;
      }
    }
    return null;
  }

  /** The versions up to this one, as far back as they have arrived. Follows their arrival, as a signal does. */
  upTo(version: number): Moment[] {
    this.#size.value;
    const found = [];
    for (let moment = this.#moments.get(version); moment; moment = this.#moments.get(moment.version - 1)) {
      found.push(moment);
    }
    return found.reverse();
  }

  /** How many moves have been made and not taken back by this version, once that is known. */
  movesBy(version: number): number | null {
    const [start, ...later] = this.upTo(version);
    if (start?.version !== this.first) return null;
    const undoings = undoingsIn(later);
    const stands = (step: Moment) =>
      !isUndone(step, undoings) && undoings.every((undoing) => undoing.version !== step.version);
    return later.filter((moment) => moment.isStep && stands(moment)).length;
  }

  // Pages overlap by a version, because only the change from the one before tells whether a version is a step.
  #pageFor(version: number): number {
    const before = Math.max(this.first, version - 1);
    const pageStart = before - ((before - this.first) % STEPS_IN_A_PAGE);
    let at = before;
    while (at > pageStart && !this.#moments.has(at)) at--;
    return at;
  }

  #request(at: number): Promise<void> {
    const request =
      this.#requests.get(at) ??
      this.#fetchPage(at)
        .then((page) => this.#keep(page))
        .finally(() => this.#requests.delete(at));
    this.#requests.set(at, request);
    return request;
  }

  #keep(page: Replay): void {
    let before = page.state;
    if (page.version === this.first) {
      const events = page.events as LoggedEvent[];
      this.#moments.set(this.first, { version: this.first, events, state: before, isStep: true });
    }
    for (const { version, ops, events: told } of page.steps) {
      const [state, events] = [applyPatch(before, ops), told as LoggedEvent[]];
      const isStep = gameChanged(before, state) || !events.every(isTableEvent);
      this.#moments.set(version, { version, events, state, isStep });
      before = state;
    }
    this.#size.value = this.#moments.size;
  }
}

function gameChanged(before: State, after: State): boolean {
  // A pause empties `turn`, and a new holder of a seat gets its hand, without any move.
  const turnPassed = before.turn !== after.turn && before.table.status === after.table.status;
  const handChanged = before.you.private !== after.you.private && before.you.seat === after.you.seat;
  return before.game !== after.game || before.result !== after.result || turnPassed || handChanged;
}
