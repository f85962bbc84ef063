import { expect, onTestFinished, test, vi } from "vitest";
import { shortTime } from "../../i18n/format";
import { chooseLanguage } from "../../i18n/language";
import { restEndText, spanText } from "./time";

test.each([
  [0, "0:00"],
  [59_600, "1:00"],
  [60_040, "1:00"],
  [3_600_000, "60:00"],
  [3_700_000, "1 h 2 min"],
  [86_399_000, "1 d"],
  [169_200_000, "1 d 23 h"],
])("%i ms read %s", (span, expected) => {
  chooseLanguage("en");
  expect(spanText(span)).toBe(expected);
});

test("a rest that ends on the hour reads so, though the clock is rounded up", () => {
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  vi.stubGlobal("navigator", { languages: [] });
  vi.setSystemTime(new Date(2027, 2, 3, 6, 0));
  expect(restEndText(3_599_100)).toBe(shortTime(new Date(2027, 2, 3, 7, 0).getTime()));
});
