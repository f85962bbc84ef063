import { expect, onTestFinished, test, vi } from "vitest";
import { unanswered } from "./refusal";
import { dueAt, PagedTables } from "./table-list";
import type { TableList } from "./types.gen";

const page = (codes: string, next: string | null) =>
  ({ tables: [...codes].map((code) => ({ code })), next }) as TableList;

test("more pages are added without repeating a table that moved down", async () => {
  const tables = new PagedTables(async (cursor) => (cursor ? page("BC", null) : page("AB", "2")));
  await tables.showMore();
  expect(tables.list.value).toEqual(page("ABC", null));
});

test("a burst of changes costs two fetches", async () => {
  const fetchPage = vi.fn(async () => page("A", null));
  const tables = new PagedTables(fetchPage);
  await Promise.all(Array.from({ length: 9 }, () => tables.refresh()));
  expect(fetchPage).toHaveBeenCalledTimes(2);
});

test("a failure is kept until a fetch succeeds", async () => {
  const tables = new PagedTables(
    vi.fn(async () => page("A", null)).mockRejectedValueOnce(unanswered("unreachable")),
  );
  await tables.refresh();
  expect(tables.problem.value?.reason).toBe("unreachable");
  await tables.refresh();
  expect([tables.problem.value, tables.list.value]).toEqual([null, page("A", null)]);
});

test("a move is due at the same time, however late its row is drawn", async () => {
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(1000);
  const tables = new PagedTables(
    async () => ({ tables: [{ code: "A", time_left: 500 }], next: null }) as TableList,
  );
  await tables.refresh();
  vi.setSystemTime(1400);
  expect(tables.list.value?.tables.map(dueAt)).toEqual([1500]);
});
