import { expect, test } from "vitest";
import { evenlyPicked, spreadOut, ticksFor } from "./scale";

test.each([
  [
    [0, 0],
    [0, 1],
  ],
  [
    [3, 117],
    [0, 20, 40, 60, 80, 100, 120],
  ],
  [
    [-7, 18],
    [-10, -5, 0, 5, 10, 15, 20],
  ],
])("scores %j get the ticks %j", (scores, ticks) => {
  expect(ticksFor(scores)).toEqual(ticks);
});

test("tokens that would overlap move apart, in their order", () => {
  expect(spreadOut([12, 10, 90, 12], 20)).toEqual([30, 10, 90, 50]);
});

test("a long course is thinned out evenly, and a short one is kept whole", () => {
  expect(evenlyPicked(101, 5)).toEqual([0, 25, 50, 75, 100]);
  expect(evenlyPicked(3, 5)).toEqual([0, 1, 2]);
});
