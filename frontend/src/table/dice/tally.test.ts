import { expect, test } from "vitest";
import { tally } from "./tally";

const draw = (bound: number, outcome: number, die = false) => ({ counter: 0, bound, outcome, die });

test("a draw from six cards is no die", () => {
  const { of, total, bars } = tally([draw(6, 0), draw(6, 5, true), draw(6, 5, true), draw(6, 1, true)]);
  expect([of, total]).toEqual(["dice", 3]);
  expect(bars).toEqual([0, 1, 0, 0, 0, 2].map((seen) => ({ seen, expected: 0.5 })));
});

test("without dice, each part of a pile is expected by its true share, and a last card is no draw", () => {
  const { of, total, bars } = tally([draw(1, 0), draw(2, 1), draw(10, 9), draw(10, 0)]);
  expect([of, total]).toEqual(["draws", 3]);
  expect(bars.map(({ seen }) => seen)).toEqual([1, 0, 0, 1, 1]);
  expect(bars.map(({ expected }) => expected.toFixed(1))).toEqual(["0.4", "0.9", "0.4", "0.9", "0.4"]);
});
