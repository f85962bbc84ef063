const DIRECTIONS: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** Moves the focus to the nearest committee or laurel space in the arrow's direction. */
export function followArrow(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  if (!direction) return;
  event.preventDefault();
  const here = event.currentTarget as SVGElement;
  const [x, y] = middleOf(here);
  const ahead = [...(here.ownerSVGElement?.querySelectorAll<SVGElement>("[role=button]") ?? [])]
    .map((piece) => {
      const [toX, toY] = middleOf(piece);
      const along = (toX - x) * direction[0] + (toY - y) * direction[1];
      const aside = Math.abs((toX - x) * direction[1] - (toY - y) * direction[0]);
      return { piece, along, effort: along + 2 * aside };
    })
    .filter(({ along }) => along > 1);
  ahead.sort((a, b) => a.effort - b.effort)[0]?.piece.focus();
}

function middleOf(piece: Element): [number, number] {
  const { x, y, width, height } = piece.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
