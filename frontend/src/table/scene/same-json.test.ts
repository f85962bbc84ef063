import { expect, test } from "vitest";
import { applyPatch } from "../../net/feed/patch";
import { sameJson } from "./same-json";

test("a value that was patched into another equals that other", () => {
  const patched = applyPatch({ give: [{ type: "entering", committee: "tresviri", will: true }] }, [
    { op: "replace", path: "/give/0/type", value: "caesar_on" },
    { op: "remove", path: "/give/0/committee" },
    { op: "add", path: "/give/0/space", value: "first" },
  ]);
  expect(sameJson(patched, { give: [{ type: "caesar_on", space: "first", will: true }] })).toBe(true);
});

test.each([
  [{ type: "build" }, { type: "build", discount: "wood" }],
  [{ order: ["forum", "villa"] }, { order: ["villa", "forum"] }],
  [undefined, null],
])("%j differs from %j", (one, other) => {
  expect([sameJson(one, other), sameJson(other, one)]).toEqual([false, false]);
});
