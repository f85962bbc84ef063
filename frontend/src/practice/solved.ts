/** Remembers on this device which of today's puzzles have been solved. */

import { recall, remember } from "../storage/storage";

export function noteSolved(game: string, day: string): void {
  remember(`puzzle.${game}`, day);
}

export function isSolvedToday(game: string): boolean {
  return recall(`puzzle.${game}`) === new Date().toISOString().slice(0, 10);
}
