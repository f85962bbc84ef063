/** Lists of numbers for a `Choice` to offer. */

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
