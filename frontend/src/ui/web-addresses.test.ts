import { expect, test } from "vitest";
import { splitAtAddresses } from "./web-addresses";

test.each([
  ["See https://example.org/a?b=1#c.", ["https://example.org/a?b=1#c"]],
  [
    "(www.example.org/Via_(Roma)), or HTTP://example.com!",
    ["https://www.example.org/Via_(Roma)", "HTTP://example.com"],
  ],
  ["<https://example.org>", ["https://example.org"]],
  ["https://example.org\u202egro.live", ["https://example.org"]],
  ["javascript:alert(1) and https:// and ftp://example.org", []],
])("%s", (typed, addresses) => {
  const parts = splitAtAddresses(typed);
  expect(parts.flatMap(({ href }) => href ?? [])).toEqual(addresses);
  expect(parts.map(({ text }) => text).join("")).toBe(typed);
});
