/** Moves the keyboard's focus between the places of the map. */

import { placeAhead } from "../../../ui/keyboard/arrows";
import type { MapLayout, Site } from "./layout/layout";

export const MAP_ID = "ce-map";

/** Focuses the map itself. From there, Tab leads through all the cities of the next turn. */
export function focusMap(): void {
  document.getElementById(MAP_ID)?.focus({ preventScroll: true });
}

export function focusSite(id: string): void {
  document.querySelector<SVGElement>(`#${MAP_ID} [data-city="${CSS.escape(id)}"]`)?.focus();
}

/** Lets an arrow key lead to the nearest place in its direction. */
export function focusByArrow(event: KeyboardEvent, { sites }: MapLayout, from: Site): void {
  const nearest = placeAhead(event, from, sites, remoteness);
  if (nearest) focusSite(nearest.id);
}

function remoteness(along: number, aside: number): number | null {
  const distance = Math.hypot(along, aside);
  const alignment = along / distance;
  return alignment > 0.3 ? distance / alignment ** 2 : null;
}
