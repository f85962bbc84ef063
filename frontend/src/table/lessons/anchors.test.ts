import { expect, test } from "vitest";

const SOURCES = import.meta.glob<string>("../../games/**/*.{ts,tsx}", {
  query: "?raw",
  import: "default",
  eager: true,
});
const COURSES = Object.keys(SOURCES).filter((path) => path.endsWith("/lessons/course.ts"));

/** Chromium sees the lessons that one game happens to bring up. This covers the rare ones. */
test.each(COURSES)("the board still has every anchor of %s", (path) => {
  const [course, folder] = [SOURCES[path] ?? "", path.replace("lessons/course.ts", "")];
  const board = Object.entries(SOURCES)
    .flatMap(([file, source]) => (file.startsWith(folder) && file !== path ? source : []))
    .join();
  const named = (pattern: RegExp) => [...course.matchAll(pattern)].map(([, name]) => name);
  const attributes = named(/["[](data-[a-z-]+)/g).map((name) => `${name}[="]`);
  const parts = named(/\bpart\(["`]([a-z]+)/g).map((name) => `data-guide=\\{?["\`]${name}\\b`);
  expect(parts).not.toEqual([]);
  expect([...attributes, ...parts].filter((anchor) => !new RegExp(anchor).test(board))).toEqual([]);
});
