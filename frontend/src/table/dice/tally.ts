import type { RecordDraw } from "../../net/types.gen";

type Bar = { seen: number; expected: number };
export type Tally = { of: "dice" | "draws"; total: number; bars: Bar[] };

const PARTS_OF_A_PILE = 5;
const MOST_FACES = 20;

/**
 * Counts the dice by face. In a game without dice, it counts the blind draws by the fifth of the pile that they
 * came from.
 */
export function tally(draws: RecordDraw[]): Tally {
  const sides = draws.find(({ die, bound }) => die && bound <= MOST_FACES)?.bound;
  const counted = draws.filter(({ die, bound }) => (sides ? die && bound === sides : bound > 1));
  const length = sides ?? PARTS_OF_A_PILE;
  const bars = Array.from({ length }, (_, index) => {
    const bar = { seen: 0, expected: 0 };
    for (const { bound, outcome } of counted) {
      // Few piles divide evenly, so a bar is expected as often as its share of each one's outcomes.
      const from = Math.round((index * bound) / length);
      const to = Math.round(((index + 1) * bound) / length);
      bar.seen += Number(from <= outcome && outcome < to);
      bar.expected += (to - from) / bound;
    }
    return bar;
  });
  return { of: sides ? "dice" : "draws", total: counted.length, bars };
}
