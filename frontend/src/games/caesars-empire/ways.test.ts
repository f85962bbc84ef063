import { expect, test } from "vitest";
import { bestWay, sharesOf } from "./ways";

test("of the ways that pay a seat most, the best pays the others least", () => {
  const ways = [
    [0, 1, 0],
    [2, 2, 1],
    [0, 2, 1],
  ].map((points) => ({ cities: [], points }));
  expect(sharesOf(bestWay(ways, 1), 1)).toEqual({ own: 2, others: 1 });
});
