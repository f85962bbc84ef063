/** Each face's pips, as cells of a grid of three by three. */
const CELLS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** The pips of a face as one path, on a square of 40. */
export function pips(face: number): string {
  const radius = face === 1 ? 5 : 3.7;
  const arc = `a${radius} ${radius} 0 1 0`;
  return (CELLS[face] ?? [])
    .map((cell) => [10.5 + (cell % 3) * 9.5, 10.5 + Math.floor(cell / 3) * 9.5] as const)
    .map(([x, y]) => `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`)
    .join("");
}
