import { expect, test } from "vitest";
import type { Result } from "../net/types.gen";
import { levelWithResigned } from "./ranking";

test("a resignation sets aside the tie-breaks at its own score, and no others", () => {
  const result = { scores: [30, 30, 20, 20], ranks: [4, 1, 2, 3] } as Result;
  expect([0, 1, 2, 3].map((seat) => levelWithResigned(result, [0], seat))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
