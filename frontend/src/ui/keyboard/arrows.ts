/** Moving the focus with the arrow keys: along a row, or about a board. */

import { useState } from "preact/hooks";
import type { Point } from "../pieces/points";

const DIRECTIONS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
const ENDS: Record<string, number> = { Home: 0, End: -1 };

/** Looks the key up in `meanings`, unless it is part of a shortcut, and prevents its default action if it is there. */
function claim<Meaning>(event: KeyboardEvent, meanings: Record<string, Meaning>): Meaning | undefined {
  const meaning = event.altKey || event.ctrlKey || event.metaKey ? undefined : meanings[event.key];
  if (meaning !== undefined) event.preventDefault();
  return meaning;
}

/** Moves the focus to the next or the previous in a row, wrapping at its ends. */
export function stepThrough(event: KeyboardEvent, row: HTMLElement[]): void {
  const direction = row.length > 0 && claim(event, DIRECTIONS);
  if (!direction) return;
  row.at((row.indexOf(event.target as HTMLElement) + direction.x + direction.y) % row.length)?.focus();
}

/** Makes a row of buttons one Tab stop, within which the arrows, Home and End move the focus. */
export function useArrowKeys(members: readonly number[], label: string) {
  const [visited, visit] = useState(-1);
  const stop = members.includes(visited) ? visited : members[0];
  return {
    row: { role: "toolbar" as const, "aria-label": label, onKeyDown: walk },
    member: (id: number) => ({ tabIndex: id === stop ? 0 : -1, onFocusIn: () => visit(id) }),
  };
}

function walk(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const end = claim(event, ENDS);
  if (end === undefined) stepThrough(event, buttons);
  else buttons.at(end)?.focus();
}

/** Weighs a place's offset `along` an arrow's direction and `aside` from it into a distance. Null if it is not ahead. */
type Weighting = (along: number, aside: number) => number | null;

/** The place on a board to which an arrow key leads, if any. */
export function placeAhead<Place extends Point>(
  event: KeyboardEvent,
  from: Point,
  places: Place[],
  weighting: Weighting,
): Place | undefined {
  const direction = claim(event, DIRECTIONS);
  if (!direction) return;
  const ahead = places.flatMap((place) => {
    const [x, y] = [place.x - from.x, place.y - from.y];
    const off = weighting(x * direction.x + y * direction.y, Math.abs(x * direction.y - y * direction.x));
    return off === null ? [] : { place, off };
  });
  return ahead.sort((a, b) => a.off - b.off)[0]?.place;
}
