/** Arithmetic for charts: the ticks of an axis, spacing labels, and thinning out rows. */

const MOST_STEPS = 6;

/** Round, evenly spaced values that span zero and all the scores. */
export function ticksFor(scores: number[]): number[] {
  const lowest = Math.min(0, ...scores);
  const highest = Math.max(1, ...scores);
  const rough = Math.max(1, (highest - lowest) / MOST_STEPS);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(lowest / step);
  return Array.from({ length: Math.ceil(highest / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** Moves positions down just enough that none is closer than `gap` to another. */
export function spreadOut(positions: number[], gap: number): number[] {
  const spread = [...positions];
  let floor = Number.NEGATIVE_INFINITY;
  for (const [index, position] of [...positions.entries()].sort((a, b) => a[1] - b[1])) {
    floor = Math.max(position, floor + gap);
    spread[index] = floor;
  }
  return spread;
}

/** Up to `most` evenly spaced indices below `length`, with the first and the last among them. */
export function evenlyPicked(length: number, most: number): number[] {
  const picks = Math.min(length, most);
  return Array.from({ length: picks }, (_, pick) => Math.round((pick * (length - 1)) / (picks - 1 || 1)));
}
