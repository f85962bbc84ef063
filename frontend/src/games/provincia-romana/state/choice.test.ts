import { expect, test, vi } from "vitest";
import type { Action } from "../types.gen";
import { withAllTargets } from "./choice";

vi.mock("../../../ui/feedback/Toast", () => ({}));

function plot(card: string, building: string): Action {
  return { type: "conspire", card, target: 1, building: { card: building, activated: false } };
}

test("only the cards that the server names get the first one's targets", () => {
  const first = [plot("first", "forum"), plot("first", "villa")];
  const listed = [plot("other", "domus"), ...first, plot("second", "forum")];
  expect(withAllTargets(listed, ["first", "second"])).toEqual([...listed, plot("second", "villa")]);
  expect(withAllTargets(listed, [])).toEqual(listed);
});
