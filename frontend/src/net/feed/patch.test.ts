import { expect, test } from "vitest";
import type { Operation } from "../types.gen";
import { applyPatch } from "./patch";

test.each<[unknown, Operation, unknown]>([
  [{ a: 1 }, { op: "add", path: "/b", value: null }, { a: 1, b: null }],
  [{ a: 1, b: 2 }, { op: "remove", path: "/a" }, { b: 2 }],
  [{ a: [{ b: 1 }] }, { op: "replace", path: "/a/0/b", value: false }, { a: [{ b: false }] }],
  [[1, 3], { op: "add", path: "/1", value: 2 }, [1, 2, 3]],
  [[1], { op: "add", path: "/-", value: 2 }, [1, 2]],
  [[1, 2, 3], { op: "remove", path: "/1" }, [1, 3]],
  [{ a: 1 }, { op: "replace", path: "", value: [] }, []],
  [{ "a/b": { "~1": 1 } }, { op: "replace", path: "/a~1b/~01", value: 2 }, { "a/b": { "~1": 2 } }],
  [{ "": 1 }, { op: "replace", path: "/", value: 2 }, { "": 2 }],
])("%j with %j", (before, op, after) => {
  const untouched = structuredClone(before);
  expect(applyPatch(before, [op])).toStrictEqual(after);
  expect(before).toStrictEqual(untouched);
});

test("what a patch leaves alone keeps its identity", () => {
  const before = { map: { cities: [] }, game: { scores: [0], roads: {} } };
  const after = applyPatch(before, [{ op: "replace", path: "/game/scores/0", value: 3 }]);
  expect(after.map).toBe(before.map);
  expect(after.game.roads).toBe(before.game.roads);
});

test.each<Operation>([
  { op: "remove", path: "/missing" },
  { op: "replace", path: "/list/1", value: 0 },
  { op: "add", path: "/list/2", value: 0 },
  { op: "add", path: "/list/0/deeper", value: 0 },
  { op: "add", path: "/__proto__/polluted", value: true },
])("%j does not fit", (op) => {
  expect(() => applyPatch({ list: [1] }, [op])).toThrow(op.path);
});
