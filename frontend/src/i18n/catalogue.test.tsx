import { type ComponentChildren, Fragment, isValidElement } from "preact";
import { afterEach, beforeEach, expect, expectTypeOf, test, vi } from "vitest";
import { t as dice } from "../table/dice/texts/en.ftl";
import { t as pace } from "../table/pace/texts/en.ftl";
import { bundleOf, format } from "./bundle";
import { chooseLanguage } from "./language";
import { fetchedSource, loadTexts } from "./loading";

beforeEach(() => chooseLanguage("en"));
afterEach(() => vi.unstubAllGlobals());

const say = (pattern: string, args = {}, code = "en") => format(bundleOf(code, `a = ${pattern}`), "a", args);

/** Elements as `b(content)`, so that they cannot be taken for text. */
function outline(node: ComponentChildren): string {
  if (Array.isArray(node)) return node.map(outline).join("");
  if (!isValidElement(node)) return String(node);
  const content = outline(node.props.children);
  return node.type === Fragment ? content : `${node.type}(${content})`;
}

test("a catalogue follows the switch", () => {
  expect(pace("days", { n: 1 })).toBe("1 day");
  chooseLanguage("de");
  expect(pace("days", { n: 2 })).toBe("2 Tage");
});

test("plural forms are the language's own, and numbers have no separators", () => {
  const roads = "{ $n ->\n [one] { $n } route\n *[other] { $n } routes\n}";
  expect([0, 12345].map((n) => say(roads, { n }, "fr"))).toEqual(["0 route", "12345 routes"]);
  expect(say(roads, { n: 0 })).toBe("0 routes");
  expect([1, 2, 3, 4].map((n) => dice("fifth", { n }).slice(0, 3))).toEqual(["1st", "2nd", "3rd", "4th"]);
});

test("a boolean selects, and false shows nothing", () => {
  const whose = "{ $mine ->\n [true] Mine\n *[false] Yours\n}{ $more }";
  expect([true, false].map((mine) => say(whose, { mine, more: false }))).toEqual(["Mine", "Yours"]);
});

test("tags and arguments become elements", () => {
  const args = { who: <bdi>Livia</bdi>, link: (text: ComponentChildren) => <a href="/">{text}</a> };
  const list = say("\n <ul>\n <li><b>Ask { $who }</b>\n or <link>leave</link>.</li>\n </ul>", args);
  expect(outline(list)).toBe("ul(li(b(Ask bdi(Livia)) or a(leave).))");
});

test.each(["<b>x</b>", "{ $who }", "\uffffb\uffffx\uffff/b\uffff", "a\nb"])(
  "the name %j stays text",
  (who) => {
    expect(say("Ask { $who }.", { who })).toBe(`Ask ${who}.`);
  },
);

test("find gives nothing for an unknown id or a missing argument", () => {
  const found = ["kind-live", "kind-new", "days", "constructor"].map((id) => pace.find(id));
  expect(found).toEqual(["Live", undefined, undefined, undefined]);
});

test("ids and arguments have types", () => {
  expectTypeOf(pace("timed", { time: "1 day" })).toEqualTypeOf<string>();
  expectTypeOf(pace("timed", { time: <b /> })).toEqualTypeOf<ComponentChildren>();
  expectTypeOf(pace.find(`kind-${String(1)}`, { n: 1 })).toEqualTypeOf<string | undefined>();
  expectTypeOf(pace.find("timed", { time: <b /> })).toEqualTypeOf<ComponentChildren>();
  // @ts-expect-error There is no such message.
  pace("weeks");
  // @ts-expect-error One of the two needs an argument.
  pace(Math.random() ? "days" : "pace");
  // @ts-expect-error A plural form is chosen by a number.
  pace("days", { n: "1" });
  // @ts-expect-error It has no such argument.
  pace("days", { n: 1, m: 2 });
});

test("a script's catalogues come in one request, in one language, and are asked for again after a failure", async () => {
  const fetch = vi.fn(async (_path: string) => Response.json(["first", "second"]));
  fetch.mockResolvedValueOnce(new Response("", { status: 502 }));
  vi.stubGlobal("fetch", fetch);
  const sources = [fetchedSource("texts", 0), fetchedSource("texts", 1)];
  await expect(loadTexts("de")).rejects.toThrow("502");
  await Promise.all([loadTexts("de"), loadTexts("de")]);
  expect(sources.map((source) => source("de"))).toEqual(["first", "second"]);
  expect(fetch.mock.calls.map(([path]) => path)).toEqual(["texts.de.json", "texts.de.json"]);
});
