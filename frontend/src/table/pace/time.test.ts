import { expect, test } from "vitest";
import { chooseLanguage } from "../../i18n/language";
import { spanText } from "./time";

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
