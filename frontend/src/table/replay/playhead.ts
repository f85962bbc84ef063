/** Holds a replay's position and perspective, and moves them. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Perspective } from "../../net/api";
import type { LoggedEvent } from "../../net/feed/entries";
import { problemOf } from "../../net/refusal";
import type { Problem, Replay, State } from "../../net/types.gen";
import { type Moment, Timeline } from "./timeline";

type Setup = {
  first: number;
  /** Rises while the game goes on. */
  last: ReadonlySignal<number>;
  fetchPage(at: number, perspective: Perspective | null): Promise<Replay>;
};

/**
 * How a position was reached. `step` comes from the move before. `visit` jumps and animates the move, and `jump`
 * shows only its outcome.
 */
export type Arrival = "step" | "visit" | "jump";
type ArrivalListener = (arrival: Arrival, events: LoggedEvent[], before?: State) => void;

/** How much of the log behind a position is fetched before it replaces the old one, so that its reader keeps their place. */
const VERSIONS_REFETCHED_FIRST = 250;

/**
 * The perspective is the seat whose view is shown, or a spectator's. A position stays on screen until the next one
 * has arrived.
 */
export class Playhead {
  readonly first: number;
  readonly last: ReadonlySignal<number>;
  /** The version asked for, which `shown` may still be on its way to. */
  readonly at = signal(0);
  readonly perspective = signal<Perspective | null>(null);
  readonly shown = signal<{ moment: Moment; timeline: Timeline } | null>(null);
  readonly hasPosition = computed(() => this.shown.value !== null);
  readonly problem = signal<Problem | null>(null);

  readonly #fetchPage: Setup["fetchPage"];
  readonly #timelines = new Map<Perspective | null, Timeline>();
  readonly #listeners = new Set<ArrivalListener>();
  #seeks = 0;
  #prefetching = false;
  #closed = false;

  constructor({ first, last, fetchPage }: Setup) {
    this.first = first;
    this.last = last;
    this.#fetchPage = fetchPage;
  }

  seek(version: number, arrival: Arrival = "jump"): Promise<boolean> {
    this.at.value = version;
    return this.#goTo(arrival, (timeline) => timeline.moment(version));
  }

  setPerspective(perspective: Perspective | null): Promise<boolean> {
    this.perspective.value = perspective;
    return this.seek(this.at.peek());
  }

  /** False if there is no later move. */
  async forward(): Promise<boolean> {
    const [at, last] = [this.at.peek(), this.last.peek()];
    if (at >= last) return false;
    const arrival = this.shown.peek()?.moment.version === at ? "step" : "visit";
    return this.#goTo(arrival, async (line) => (await line.firstStep(at + 1, last)) ?? line.moment(last));
  }

  back(): Promise<boolean> {
    return this.#goTo("jump", async (timeline) => {
      const present = await timeline.firstStep(this.at.peek(), this.first);
      return present && timeline.firstStep(Math.max(this.first, present.version - 1), this.first);
    });
  }

  /** Replaces all that was fetched, since the past has changed, and stays where it is. */
  refetch(): void {
    this.#timelines.clear();
    // A replay that failed to open waits for a retry, since its viewer may have gone on playing.
    if (this.problem.peek() && !this.shown.peek()) return;
    const at = Math.min(this.at.peek(), this.last.peek());
    const oldest = Math.max(
      this.shown.peek()?.timeline.upTo(at)[0]?.version ?? at,
      at - VERSIONS_REFETCHED_FIRST,
    );
    void this.#goTo("jump", async (timeline) => {
      for (let version = oldest; version < at; version++) await timeline.moment(version);
      return timeline.moment(at);
    });
  }

  onArrival(listener: ArrivalListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Fetches the rest of the game, a page at a time and the nearest first. */
  async prefetch(): Promise<void> {
    if (this.#prefetching) return;
    this.#prefetching = true;
    try {
      while (!this.#closed) {
        const missing = this.#timeline().nearestMissing(this.at.peek(), this.last.peek());
        if (missing === null) break;
        await this.#timeline().moment(missing);
      }
    } catch (error) {
      problemOf(error); // Ignored here: seeking to that version fetches it again, and shows the problem.
    } finally {
      this.#prefetching = false;
    }
  }

  close(): void {
    this.#closed = true;
    this.#seeks++;
  }

  #timeline(): Timeline {
    const perspective = this.perspective.peek();
    const timeline =
      this.#timelines.get(perspective) ?? new Timeline(this.first, (at) => this.#fetchPage(at, perspective));
    this.#timelines.set(perspective, timeline);
    return timeline;
  }

  async #goTo(arrival: Arrival, find: (timeline: Timeline) => Promise<Moment | null>): Promise<boolean> {
    const [seek, timeline] = [++this.#seeks, this.#timeline()];
    let moment: Moment | null;
    try {
      moment = await find(timeline);
    } catch (error) {
      if (seek === this.#seeks) this.#fail(problemOf(error));
      return false;
    }
    if (!moment || seek !== this.#seeks) return false;
    const before = this.shown.peek()?.moment.state;
    batch(() => {
      this.at.value = moment.version;
      this.shown.value = { moment, timeline };
      this.problem.value = null;
    });
    for (const listener of this.#listeners) listener(arrival, moment.events, before);
    void this.prefetch();
    return true;
  }

  #fail(problem: Problem): void {
    const isCurrent = [...this.#timelines.values()].some(
      (timeline) => timeline === this.shown.peek()?.timeline,
    );
    batch(() => {
      this.problem.value = problem;
      if (!isCurrent) this.shown.value = null;
    });
  }
}
