/** Plays the cues of one move after another: flies their pieces, and makes their sounds. */

import { signal } from "@preact/signals";
import { playSound } from "../../alerts/sound/sounds";
import { timeScale } from "../../ui/motion";
import type { Cue, Flight, Where } from "./cues";

const FLIGHT_MS = 460;
const BEAT_MS = 110;
/** However many beats a move has, they start within this time, so that it takes 0.8 s at most. */
const ALL_BEATS_MS = 340;
/** A move without flights still needs a moment to be seen. */
const STILL_MS = 300;
const MOST_FLIGHTS = 24;

/** A flight whose start has been measured. Times are in milliseconds. */
export type Launched = Flight & { key: number; start: DOMRect; delay: number; duration: number };

/** The pieces in the air. There is one table on a page, and so one list. */
export const flights = signal<Launched[]>([]);

/** The element of a place, and where it is. Null if none of its names is in sight. */
export function find(where: Where): { element: Element; box: DOMRect; isFirst: boolean } | null {
  for (const [index, name] of [where].flat().entries())
    for (const element of document.querySelectorAll(`[data-place="${CSS.escape(name)}"]`)) {
      const box = element.getBoundingClientRect();
      if (isInSight(element, box)) return { element, box, isFirst: index === 0 };
    }
  return null;
}

function isInSight(element: Element, { x, y, width, height }: DOMRect): boolean {
  const around = element.closest(".board, .players")?.getBoundingClientRect();
  const [across, down] = [x + width / 2, y + height / 2];
  if (!around || width === 0 || getComputedStyle(element).visibility !== "visible") return false;
  return across >= around.left && across <= around.right && down >= around.top && down <= around.bottom;
}

export class Animator {
  /** How many moves wait behind the one that is played. The more, the faster it goes. */
  backlog = 0;

  #busyUntil = 0;
  #keys = 0;
  #sounding: ReturnType<typeof setTimeout> | undefined;

  /** Milliseconds until the last move has been shown. */
  get remaining(): number {
    return Math.max(0, this.#busyUntil - performance.now());
  }

  /** Call it while the old position is still drawn. It ends the move before, so of several at once only the last shows. */
  play(cues: Cue[]): void {
    this.skip();
    if (document.hidden) return;
    const scale = timeScale() / (1 + Math.min(this.backlog, 6) / 3);
    const lastBeat = Math.max(0, ...cues.map(({ beat = 0 }) => beat));
    const delayOf = ({ beat = 0 }: Cue) => beat * Math.min(BEAT_MS, ALL_BEATS_MS / (lastBeat || 1)) * scale;
    const launched = cues.flatMap((cue) => {
      const start = scale > 0 && cue.flight && find(cue.flight.from)?.box;
      return start && cue.flight
        ? { ...cue.flight, key: this.#keys++, start, delay: delayOf(cue), duration: FLIGHT_MS * scale }
        : [];
    });
    flights.value = launched.slice(0, MOST_FLIGHTS);
    this.#busyUntil =
      performance.now() +
      Math.max(STILL_MS * scale, ...launched.map(({ delay, duration }) => delay + duration));
    this.#sounding = setTimeout(() => {
      for (const sound of new Set(cues.flatMap(({ sound }) => sound ?? [])))
        playSound(sound, delayOf(cues.find((cue) => cue.sound === sound) ?? {}));
    });
  }

  /** Puts every piece where it belongs at once. */
  skip(): void {
    clearTimeout(this.#sounding);
    this.#busyUntil = 0;
    if (flights.peek().length > 0) flights.value = [];
  }
}
