import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { mistakesIn } from "./check.ts";
import { withValues } from "./values.ts";

const IMPORT = 'import { t as say } from "./texts/en.ftl";';

function mistakes(en: string, de: string | null, script = 'say("a")', more: Record<string, string> = {}) {
  const files = { "/x/texts/en.ftl": en, "/x/Page.tsx": IMPORT + script, ...more };
  const all = new Map(Object.entries(de === null ? files : { ...files, "/x/texts/de.ftl": de }));
  return mistakesIn(all, ["en", "de"], () => null).map(({ file, text }) => `${file.slice(-6, -4)}: ${text}`);
}

test.each([
  ["a = A", "", "de: a is missing"],
  ["a = A", null, "de: the file is missing"],
  ["a = A", "a = A\nb = B", "de: b is not in en.ftl"],
  ["a = A", "a = A\na = B", "de: a is there twice"],
  ["a = A", "a = A\n\nb = { $n", expect.stringContaining("de: line 3 does not parse")],
  ["a = { $n }", "a = A", "de: a lacks $n"],
  ["a = A", "a = { $n }", "de: a has $n, which en.ftl has not"],
  ["a = <link>A</link>", "a = A", "de: a lacks $link"],
  ["a = A", "a = <b>A", "de: a leaves <b> open"],
  ["a = A", "a = A</b>", "de: a has </b> out of place"],
  ["a = A", "a = { -b }", "de: a quotes -b, which does not exist"],
  ["a = A", "a = { a }", "de: a quotes itself"],
  ["a = { $n }", "a = { ROMAN($n) }", "de: a calls ROMAN, which does not exist"],
  ["a = { $x ->\n *[true] A\n [false] B\n}", "a = A", "en: a must have *[false] as its default"],
  ["a = A\nb = B", "a = A\nb = B", "en: b is unused"],
])("%j beside %j is a mistake", (en, de, expected) => {
  expect(mistakes(en, de)).toEqual([expected]);
});

test.each([
  ["# $n: how many\na = A", "a = { $n ->\n [one] A\n *[other] B\n}"],
  ["a = { $n ->\n [one] A\n *[other] B\n}", "a = A"],
  ["a = { b }\nb = { $n }", "a = { $n }\nb = { $n }"],
  ["a = A", '-b = { $case ->\n [dative] Ihm\n *[other] Er\n}\na = { -b(case: "dative") }'],
])("%j beside %j is in order", (en, de) => {
  expect(mistakes(en, de)).toEqual([]);
});

test.each([
  ['say(x ? "k-a" : "k-b")', []],
  [`<p>{say.find(\`k-\${x}\`)}</p>`, []],
  [`say(\`\${x}-a\`)`, ["k-b"]],
  [`say(\`\${x}-\${y}\`); say(x)`, ["k-a", "k-b"]],
  ['say("k-a", { x: "k-b" }); other("k-b") // say("k-b")', ["k-b"]],
])("%s leaves %j unused", (script, unused) => {
  const source = "k-a = A\nk-b = B";
  expect(mistakes(source, source, script)).toEqual(unused.map((id) => `en: ${id} is unused`));
});

test("a template uses only the ids that its types allow", { timeout: 60_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), "texts-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [config, page] = [join(folder, "tsconfig.json"), join(folder, "Page.ts")];
  const script = `${IMPORT} declare const x: { ä: "a" | 1; any: string }; say(\`k-\${x.ä}\`); say(\`l-\${x.any}\`);`;
  writeFileSync(config, "{}");
  writeFileSync(page, script);
  const files = new Map([
    [page, script],
    [join(folder, "texts/en.ftl"), "k-a = A\nk-1 = A\nk-b = B\nl-b = B"],
  ]);
  const found = withValues(config, (valuesOf) => mistakesIn(files, ["en"], valuesOf));
  expect(found.map(({ text }) => text)).toEqual(["k-b is unused"]);
});

test("the same id in another catalogue is no use of this one", () => {
  expect(mistakes("a = A", "a = A", "", { "/y/Page.tsx": `${IMPORT} say("a")` })).toEqual([
    "en: a is unused",
  ]);
});

test("a language must be listed", () => {
  const found = mistakes("a = A", "a = A", 'say("a")', { "/x/texts/fr.ftl": "a = A" });
  expect(found).toEqual(["fr: its language is not in languages.ts"]);
});
