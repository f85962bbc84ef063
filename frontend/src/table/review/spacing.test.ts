import { expect, test } from "vitest";
import { keptApart } from "./spacing";

const SIZE = { x: 9, y: 12 };

test("marks with room stay where they are, and one without moves up", () => {
  const marks = [10, 50, 52].map((x) => ({ x, y: 50 }));
  expect(keptApart(marks, SIZE)).toEqual([marks[0], marks[1], { x: 52, y: 38 }]);
});

test("the marks of six players in one corner all find a place within the chart", () => {
  const placed = keptApart(Array(18).fill({ x: 100, y: 100 }), SIZE);
  expect(new Set(placed.map(({ x, y }) => `${x} ${y}`)).size).toBe(18);
  expect(placed.flatMap(({ x, y }) => [x, y]).filter((value) => value < 0 || value > 100)).toEqual([]);
});
