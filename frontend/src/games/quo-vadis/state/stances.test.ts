import { expect, test } from "vitest";
import { type Stance, stancesOf } from "./stances";

const votes = (count: number) => ({ type: "votes", motion: 0, count });
const types = (stances: (Stance | null)[]) => stances.map((stance) => stance?.type ?? null);

function during({ asked = [], deals = [], offers = [] }: Record<string, unknown[]>, missing = 1) {
  return { talks: { motion: { id: 0, path: "p", asked, deals }, offers }, votes_missing: missing } as never;
}

test("the mover's senators vote, and each other family is asked once", () => {
  expect(types(stancesOf(during({ asked: [1] }), [0, 1, null, 1, 0], 0))).toEqual([
    "votes",
    "asked",
    null,
    null,
    "votes",
  ]);
});

test("a deal raises as many hands as it has votes", () => {
  const deals = [{ author: 0, to: 1, give: [], take: [votes(1)] }];
  expect(types(stancesOf(during({ deals }), [1, 0, 1, 2], 0))).toEqual(["votes", "votes", null, "refuses"]);
});

test("an offer shows what the voter would get, whoever made it", () => {
  const pay = { type: "pay", laurels: 3 };
  const offers = [
    { author: 1, to: 0, give: [votes(1)], take: [pay] },
    { author: 0, to: 2, give: [{ type: "support" }], take: [votes(1)] },
  ];
  expect(stancesOf(during({ offers }), [1, 2], 0)).toEqual([
    { type: "haggles", laurels: 3, promise: false },
    { type: "haggles", laurels: 0, promise: true },
  ]);
});

test("nobody refuses once the votes suffice", () => {
  expect(types(stancesOf(during({}, 0), [0, 1], 0))).toEqual(["votes", null]);
});
