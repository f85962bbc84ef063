import { expect, test, vi } from "vitest";
import type { Action } from "../types.gen";
import { withAllTargets } from "./choice";

vi.mock("../../../ui/feedback/Toast", () => ({}));

function plot(card: string, building: string): Action {
  return { type: "conspire", card, target: 1, building: { card: building, activated: false } };
}

test("a second kind of conspiracy can hit all that the first can", () => {
  const first = [plot("first", "forum"), plot("first", "villa")];
  expect(withAllTargets([{ type: "end_turn" }, ...first, plot("second", "forum")])).toEqual([
    { type: "end_turn" },
    ...first,
    plot("second", "forum"),
    plot("second", "villa"),
  ]);
});
