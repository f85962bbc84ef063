import { afterEach, expect, test, vi } from "vitest";
import { language } from "./language";
import { fetchedSource, loadTexts } from "./loading";

afterEach(() => void vi.unstubAllGlobals());

test("a script or a language that comes while texts are fetched is waited for too, and no file is fetched twice", async () => {
  const fetch = vi.fn(async (path: string) => Response.json([path]));
  vi.stubGlobal("fetch", fetch);
  language.value = "en";
  const first = fetchedSource("first", 0);
  const [loading, again] = [loadTexts(), loadTexts()];
  const second = fetchedSource("second", 0);
  language.value = "de";
  await loading;
  expect([first("de"), second("de")]).toEqual(["first.de.json", "second.de.json"]);
  await again;
  expect(fetch.mock.calls.flatMap(([path]) => path)).toEqual([
    "first.en.json",
    "first.de.json",
    "second.de.json",
  ]);
});
