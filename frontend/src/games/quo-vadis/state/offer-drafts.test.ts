import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import type { QuoPlay, Term } from "../types";
import { createOfferDrafts } from "./offer-drafts";

const PAY: Term = { type: "pay", laurels: 2 };
const VOTE: Term = { type: "votes", motion: 4, count: 1 };
const WITHHOLD: Term = { type: "withhold" };
const BLANK = { to: 1, give: [], take: [], replaces: null };

function table() {
  const state = signal<object>({ game: { talks: { turn: 7, motion: { id: 4 }, offers: [{ id: 9 }] } } });
  const play = { state, draft: (_: string, { blank }: { blank: unknown }) => signal(blank) };
  const moveOn = (talks: object) => (state.value = { game: { talks: { offers: [], ...talks } } });
  return { offerDrafts: createOfferDrafts(play as unknown as QuoPlay), moveOn };
}

test("terms lapse with their motion or turn, and stay named until they are dismissed", () => {
  const { offerDrafts, moveOn } = table();
  offerDrafts.write("counter", { to: 1, give: [PAY, WITHHOLD], take: [VOTE], replaces: 9 });
  moveOn({ turn: 7, motion: { id: 5 } });
  expect(offerDrafts.open.value).toMatchObject({ give: [PAY, WITHHOLD], lapsed: [VOTE], replaces: null });
  offerDrafts.change({ take: [{ type: "support" }] });
  moveOn({ turn: 8, motion: null });
  expect(offerDrafts.open.value).toMatchObject({ turn: 8, give: [PAY], lapsed: [VOTE, WITHHOLD] });
  offerDrafts.change({ lapsed: [] });
  expect(offerDrafts.open.value).toMatchObject({ give: [PAY], take: [{ type: "support" }], lapsed: [] });
});

test("a closed offer is kept while another is written, and its own button takes it up again", () => {
  const { offerDrafts } = table();
  offerDrafts.write("new", BLANK);
  offerDrafts.change({ give: [PAY] });
  offerDrafts.close();
  offerDrafts.write("counter", { ...BLANK, take: [VOTE], replaces: 9 });
  offerDrafts.close();
  expect(offerDrafts.unsent.value.map(({ origin }) => origin)).toEqual(["new"]);
  offerDrafts.write("new", BLANK);
  expect([offerDrafts.open.value?.give, offerDrafts.unsent.value]).toEqual([[PAY], []]);
});

test("a counter loses the words that it took over once they are erased, and keeps its own", () => {
  const { offerDrafts, moveOn } = table();
  const word = (text: string): Term => ({ type: "word", text });
  const offered = (text: string) => moveOn({ turn: 7, offers: [{ id: 9, give: [word(text)], take: [] }] });
  offered("Theirs");
  offerDrafts.write("counter", { ...BLANK, take: [word("Theirs")], replaces: 9 });
  offerDrafts.change({ give: [word("Mine")] });
  expect(offerDrafts.open.value?.take).toEqual([word("Theirs")]);
  offered("…");
  expect(offerDrafts.open.value).toMatchObject({ give: [word("Mine")], take: [], lapsed: [] });
});
