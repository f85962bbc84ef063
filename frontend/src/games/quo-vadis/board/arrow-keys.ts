import { placeAhead } from "../../../ui/keyboard/arrows";

/** Moves the focus to the nearest committee or laurel space in the arrow's direction. */
export function followArrow(event: KeyboardEvent): void {
  const here = event.currentTarget as SVGElement;
  const pieces = [...(here.ownerSVGElement?.querySelectorAll<SVGElement>("[role=button]") ?? [])];
  placeAhead(event, located(here), pieces.map(located), distance)?.piece.focus();
}

function distance(along: number, aside: number): number | null {
  return along > 1 ? along + 2 * aside : null;
}

function located(piece: SVGElement) {
  const { x, y, width, height } = piece.getBoundingClientRect();
  return { piece, x: x + width / 2, y: y + height / 2 };
}
