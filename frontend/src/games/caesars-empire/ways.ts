/** Compares the ways to Rome by what the server says that they pay. */

import type { Way } from "./types.gen";

/** What a way pays a seat, and all the others together. */
export function sharesOf(way: Way | undefined, seat: number | null): { own: number; others: number } {
  const points = way?.points ?? [];
  const own = points[seat ?? 0] ?? 0;
  return { own, others: points.reduce((sum, each) => sum + each, 0) - own };
}

/** The way that pays a seat most, and among those the one that pays the others least. */
export function bestWay(ways: Way[], seat: number | null): Way | undefined {
  return ways.toSorted((a, b) => {
    const [first, second] = [sharesOf(a, seat), sharesOf(b, seat)];
    return second.own - first.own || first.others - second.others;
  })[0];
}
