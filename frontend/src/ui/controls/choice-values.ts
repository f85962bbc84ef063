/** Lists of numbers for a `Choice` to offer. */

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The usual values and the present one, which may have been set through the API. */
export function including(usual: number[], present: number): number[] {
  return [...new Set([...usual, present])].sort((a, b) => a - b);
}
