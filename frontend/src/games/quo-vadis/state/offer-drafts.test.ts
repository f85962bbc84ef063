import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import type { QuoPlay, Term } from "../types";
import { createSketches } from "./offer-drafts";

const PAY: Term = { type: "pay", laurels: 2 };
const VOTE: Term = { type: "votes", motion: 4, count: 1 };
const WITHHOLD: Term = { type: "withhold" };
const BLANK = { to: 1, give: [], take: [], replaces: null };

function table() {
  const state = signal<object>({ game: { talks: { turn: 7, motion: { id: 4 }, offers: [{ id: 9 }] } } });
  const play = { state, draft: (_: string, { blank }: { blank: unknown }) => signal(blank) };
  const moveOn = (talks: object) => (state.value = { game: { talks: { offers: [], ...talks } } });
  return { sketches: createSketches(play as unknown as QuoPlay), moveOn };
}

test("terms lapse with their motion or turn, and stay named until they are dismissed", () => {
  const { sketches, moveOn } = table();
  sketches.write("counter", { to: 1, give: [PAY, WITHHOLD], take: [VOTE], replaces: 9 });
  moveOn({ turn: 7, motion: { id: 5 } });
  expect(sketches.open.value).toMatchObject({ give: [PAY, WITHHOLD], lapsed: [VOTE], replaces: null });
  sketches.change({ take: [{ type: "support" }] });
  moveOn({ turn: 8, motion: null });
  expect(sketches.open.value).toMatchObject({ turn: 8, give: [PAY], lapsed: [VOTE, WITHHOLD] });
  sketches.change({ lapsed: [] });
  expect(sketches.open.value).toMatchObject({ give: [PAY], take: [{ type: "support" }], lapsed: [] });
});

test("a closed offer is kept while another is written, and its own button takes it up again", () => {
  const { sketches } = table();
  sketches.write("new", BLANK);
  sketches.change({ give: [PAY] });
  sketches.close();
  sketches.write("counter", { ...BLANK, take: [VOTE], replaces: 9 });
  sketches.close();
  expect(sketches.unsent.value.map(({ origin }) => origin)).toEqual(["new"]);
  sketches.write("new", BLANK);
  expect([sketches.open.value?.give, sketches.unsent.value]).toEqual([[PAY], []]);
});

test("a counter loses the words that it took over once they are erased, and keeps its own", () => {
  const { sketches, moveOn } = table();
  const word = (text: string): Term => ({ type: "word", text });
  const offered = (text: string) => moveOn({ turn: 7, offers: [{ id: 9, give: [word(text)], take: [] }] });
  offered("Theirs");
  sketches.write("counter", { ...BLANK, take: [word("Theirs")], replaces: 9 });
  sketches.change({ give: [word("Mine")] });
  expect(sketches.open.value?.take).toEqual([word("Theirs")]);
  offered("…");
  expect(sketches.open.value).toMatchObject({ give: [word("Mine")], take: [], lapsed: [] });
});
