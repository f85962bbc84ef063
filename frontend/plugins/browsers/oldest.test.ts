import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { OLDEST } from "./oldest.ts";

test("the manual names the same versions", () => {
  const manual = readFileSync(new URL("../../../docs/browsers.md", import.meta.url), "utf8");
  const named = [...manual.matchAll(/\| (?:iOS )?([\d.]+) \|$/gm)].map(([, version]) => version);
  expect(named).toEqual(Object.values(OLDEST));
});
