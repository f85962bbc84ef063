/** Chooses a map's bounds so that, on a laptop, neither the card nor the zoom buttons cover a city. */

import { type Box, boxAround, cheapest, overlap } from "../geometry";

type Size = { width: number; height: number };
type Corner = "top-right" | "top-left" | "bottom-right" | "bottom-left";
/** `card` is the part of the map that the card covers. */
export type Framing = { bounds: Box; corner: Corner; card: Box };

/** In pixels. */
const WINDOW = { width: 1046, height: 711 };
const CARD = { width: 324, height: 185 };
const ZOOM_BUTTONS = { width: 104, height: 56 };

/** In units of the map. A small map gets more land around it, not larger pieces. */
const SMALLEST = { width: 900, height: 610 };
const MARGIN = 14;
const STEP = 30;

export function frame(cities: Box[], names: Box[]): Framing {
  const drawn = boxAround([...cities, ...names], MARGIN);
  const tight = grown(drawn, Math.max(drawn.width, SMALLEST.width), Math.max(drawn.height, SMALLEST.height));
  const isFree = (part: Box) => overlap(part, cities) === 0;

  /** Adds land on one side of a corner until the card has room there. */
  function widened(corner: Corner, step: Partial<Box>): Framing {
    const bounds = { ...tight };
    for (;;) {
      while (!isFree(covered(bounds, "bottom-left", ZOOM_BUTTONS))) bounds.height += STEP;
      const card = covered(bounds, corner, CARD);
      if (isFree(card)) return { bounds, corner, card };
      for (const edge of ["x", "y", "width", "height"] as const) bounds[edge] += step[edge] ?? 0;
    }
  }

  const framings = [
    widened("top-right", { width: STEP }),
    widened("top-right", { y: -STEP, height: STEP }),
    widened("top-left", { x: -STEP, width: STEP }),
    widened("bottom-right", { width: STEP }),
  ];
  return cheapest(framings, ({ bounds }) => unitsPerPixel(bounds));
}

function unitsPerPixel({ width, height }: Box): number {
  return Math.max(width / WINDOW.width, height / WINDOW.height);
}

function covered(bounds: Box, corner: Corner, size: Size): Box {
  const unit = unitsPerPixel(bounds);
  const seen = grown(bounds, WINDOW.width * unit, WINDOW.height * unit);
  const [width, height] = [size.width * unit, size.height * unit];
  return {
    x: corner.endsWith("left") ? seen.x : seen.x + seen.width - width,
    y: corner.startsWith("top") ? seen.y : seen.y + seen.height - height,
    width,
    height,
  };
}

function grown(box: Box, width: number, height: number): Box {
  return { x: box.x - (width - box.width) / 2, y: box.y - (height - box.height) / 2, width, height };
}
