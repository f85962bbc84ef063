import { expect, test } from "vitest";
import { Sites } from "./sites";

const places = (sites: Sites, ...cards: string[]) =>
  Object.fromEntries(
    sites
      .assign(cards.map((card) => ({ card, activated: false })))
      .map(({ key, left, row }) => [key, `${left} ${row}`]),
  );

test("a building keeps its site, and the next one takes that of a ruin", () => {
  const sites = new Sites();
  const before = places(sites, "horreum", "domus", "domus", "turris");
  expect(new Set(Object.values(before)).size).toBe(4);
  const after = places(sites, "domus", "domus", "turris", "fons");
  expect(after).toEqual({ ...before, "horreum-0": undefined, "fons-0": before["horreum-0"] });
});
