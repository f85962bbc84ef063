import { expect, test } from "vitest";
import type { Committee, Components } from "../types.gen";
import { layOut } from "./layout";
import { overlap } from "./path-routing";

function chain(places: Partial<Committee>[]) {
  const usual = { name: "Curia", seats: 3, votes: 1, entry: false };
  const committees = places.map((place, index) => ({ ...usual, id: String(index), ...place }));
  const paths = committees
    .slice(1)
    .map(({ id }, index) => ({ id, start: id, end: String(index), space: true }));
  return layOut({ senate: "0", committees, paths } as Components);
}

test("committees stand where the file says, and namesakes are numbered", () => {
  const { side, committees } = chain([
    { x: 50, y: 25, name: "Senatus" },
    { x: 25, y: 50 },
    { x: 75, y: 75 },
  ]);
  expect(committees.map(({ name, x, y }) => [name, x / side, y / side])).toEqual([
    ["Senatus", 0.5, 0.25],
    ["Curia 1", 0.25, 0.5],
    ["Curia 2", 0.75, 0.75],
  ]);
});

test.each([
  [4, 5],
  [12, 10],
  [30, 18],
])("%i committees that are %i percent apart all get room on the board", (length, apart) => {
  const { side, committees } = chain(
    Array.from({ length }, (_, n) => ({
      x: (n % 5) * apart,
      y: Math.floor(n / 5) * apart,
      seats: 1 + (n % 9),
    })),
  );
  for (const committee of committees) {
    expect(committees.filter((other) => overlap(committee, other) > 0)).toEqual([committee]);
    expect(Math.abs(committee.x - side / 2)).toBeLessThanOrEqual((side - committee.width) / 2);
    expect(Math.abs(committee.y - side / 2)).toBeLessThanOrEqual((side - committee.height) / 2);
  }
});
