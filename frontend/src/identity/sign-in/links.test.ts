import { expect, test } from "vitest";
import { readPasted } from "./links";

const token = "Zx-_9".repeat(9).slice(0, 43);

test.each([
  `https://example.org/games/link#${token}`,
  `  <https://example.org/link#${token}>.\n`,
  `My link: http://old-address:8000/link%23${token} keep it`,
  `https://example.org/link?fbclid=1#${token}`,
  token,
  `“${token}”.`,
])("%s is a personal link", (text) => {
  expect(readPasted(text)).toEqual({ kind: "personal", token });
});

test.each([
  ["k7qm 2xhd", "k7qm 2xhd", null],
  ["https://example.org/t/K7QM2XHD#seat=0a1b", "https://example.org/t/K7QM2XHD", "0a1b"],
  ["https://example.org/t/K7QM2XHD%23seat%3D0a1b).", "https://example.org/t/K7QM2XHD", "0a1b"],
  [`https://example.org/elsewhere#${token}`, "https://example.org/elsewhere", null],
])("of %s, no fragment is looked up", (pasted, text, seatToken) => {
  expect(readPasted(pasted)).toEqual({ kind: "table", text, seatToken });
});
