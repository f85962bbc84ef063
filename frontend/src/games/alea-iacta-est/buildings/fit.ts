/** Works out how much room a hall's groups take, measured in dice, so that the dice can be as large as fits. */

/** A group's emblem, prize and padding. On a phone the emblem and the prize are small, and share a column. */
const BESIDE_THE_DICE = { wide: 2.3, narrow: 0.95 };
const DIE_WITH_GAP = 1.08;
const LINE_HEIGHT = 1.25;
/** A hall's usual width to its height. */
const ASPECT = { wide: 1.8, narrow: 1.15 };

export function fit(
  sizes: number[],
  sharesLines: boolean,
  isNarrow: boolean,
): { across: number; lines: number } {
  const screen = isNarrow ? "narrow" : "wide";
  const widths = sizes.map((size) => size * DIE_WITH_GAP + BESIDE_THE_DICE[screen]);
  let across = Math.max(1, ...widths);
  if (!sharesLines) return { across, lines: Math.max(1, sizes.length) };
  while (linesOf(widths, across) * LINE_HEIGHT > across / ASPECT[screen]) across += 0.5;
  return { across, lines: linesOf(widths, across) };
}

function linesOf(widths: number[], across: number): number {
  let [lines, used] = [1, 0];
  for (const width of widths) {
    if (used + width > across) [lines, used] = [lines + 1, 0];
    used += width;
  }
  return lines;
}
