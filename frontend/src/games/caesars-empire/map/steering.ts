/** Moving the keyboard's focus about the map. */

import type { Atlas, Site } from "../atlas";
import { alignment, distance, type Point } from "./geometry";

export const MAP_ID = "ce-map";

const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** From here, Tab leads through all the cities of the next turn. */
export function focusMap(): void {
  document.getElementById(MAP_ID)?.focus({ preventScroll: true });
}

export function focusSite(id: string): void {
  document.querySelector<SVGElement>(`#${MAP_ID} [data-city="${CSS.escape(id)}"]`)?.focus();
}

/** Lets an arrow key lead to the nearest place in its direction. */
export function steer(event: KeyboardEvent, { sites }: Atlas, from: Site): void {
  const direction = ARROWS[event.key];
  if (!direction || event.altKey || event.metaKey) return;
  event.preventDefault();
  const detour = (to: Site) => distance(from, to) / alignment(from, to, direction) ** 2;
  const ahead = sites.filter((to) => to !== from && alignment(from, to, direction) > 0.3);
  const [nearest] = ahead.sort((a, b) => detour(a) - detour(b));
  if (nearest) focusSite(nearest.id);
}
