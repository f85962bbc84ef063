import { beforeEach, expect, test } from "vitest";
import type { Problem } from "../net/types.gen";
import { localName } from "./anonymous";
import { alternatives, excerpt, joined, labelled, listOf, timeAgo } from "./format";
import { bestLanguage, chooseLanguage } from "./language";
import { problemText } from "./problems";

beforeEach(() => chooseLanguage("de"));

test.each([
  [["de-AT", "en"], "de"],
  [["nl", "DE", "en"], "de"],
  [["en-GB", "de"], "en"],
  [["la", "constructor"], "en"],
])("a browser that asks for %j gets %s", (tags, expected) => {
  expect(bestLanguage(tags)).toBe(expected);
});

test.each([
  ["invalid", "name_too_long", "Ein Name darf höchstens 32 Zeichen lang sein."],
  ["forbidden", "a_new_reason", "Das ist gerade nicht erlaubt."],
  ["a_new_code", "a_new_reason", "The server's words."],
  ["illegal_action", "closed", "The server's words."],
])("%s with reason %s", (code, reason, expected) => {
  const problem = { code, reason, message: "The server's words.", params: { most: 32 } };
  expect(problemText(problem as Problem)).toBe(expected);
});

test("a list keeps its items whole", () => {
  const livia = { name: "Livia" };
  expect(listOf(["Cato", livia, "Nero"])).toEqual(["Cato", ", ", livia, " und ", "Nero"]);
});

test("a list's conjunction suits the word after it", async () => {
  await chooseLanguage("es");
  expect(listOf(["Narbo", "Icosium"])).toEqual(["Narbo", " e ", "Icosium"]);
});

test.each([
  [59_000, "jetzt"],
  [-600_000, "jetzt"],
  [300_000, "vor 5 Minuten"],
  [90_000_000, "gestern"],
])("%i ms ago is %s", (elapsed, expected) => {
  expect(timeAgo(0, elapsed)).toBe(expected);
});

test.each([
  ["de", "Livia: 0"],
  ["fr", "Livia\u00a0: 0"],
] as const)("a label is punctuated as %s asks", (language, expected) => {
  chooseLanguage(language);
  expect(labelled("Livia", 0)).toBe(expected);
});

test.each([
  ["en", "Roma, Gades and Italica", "1, 2 or 8"],
  ["es", "Roma, Gades e Italica", "1, 2 u 8"],
] as const)("lists of text follow the grammar of %s", (language, cities, values) => {
  chooseLanguage(language);
  expect([joined(["Roma", "Gades", "Italica"]), alternatives([1, 2, 8])]).toEqual([cities, values]);
});

test("a deleted player's name is translated, and no other", () => {
  chooseLanguage("de");
  expect(["Anonymous", "Anonymous (2)", "Anonymous Rex"].map(localName)).toEqual([
    "Anonym",
    "Anonym (2)",
    "Anonymous Rex",
  ]);
});

test("an excerpt ends with a whole character", () => {
  expect(excerpt(`a${"😈".repeat(40)}`)).toBe(`a${"😈".repeat(29)}`);
});
