import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { KEPT_FOR_MS } from "./drafts";
import { fakeStorage } from "./fake-storage";
import { isNumber, listOf, objectOf } from "./shape";

let stored: Record<string, string>;
beforeEach(() => {
  stored = fakeStorage();
});
afterEach(() => vi.useRealTimers());

const ORDER = { blank: { cards: [] as number[] }, shape: objectOf({ cards: listOf(isNumber) }) };
const CHOSEN = { cards: [2, 1] };

async function loadPage({ id = "anna" as string | null, code = "TABLE", at = 1 } = {}) {
  vi.resetModules();
  const window = new EventTarget();
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  const { Drafts, maintainDrafts } = await import("./drafts");
  const [player, turn] = [signal(id), signal(at)];
  maintainDrafts(player);
  const order = new Drafts(code, player).open("order", { ...ORDER, madeFor: () => turn.value });
  const hear = (key?: string) => window.dispatchEvent(Object.assign(new Event("storage"), { key }));
  return { order, player, turn, hear };
}

test("a draft outlives a reload, at its own table only", async () => {
  (await loadPage()).order.value = CHOSEN;
  expect((await loadPage({ code: "OTHER" })).order.value).toEqual(ORDER.blank);
  expect((await loadPage()).order.value).toEqual(CHOSEN);
});

test("it is dropped for good when what it was made for changes", async () => {
  const { order, turn } = await loadPage();
  order.value = CHOSEN;
  turn.value = 2;
  turn.value = 1;
  expect([order.value, Object.keys(stored)]).toEqual([ORDER.blank, []]);
});

test("it is dropped if that changed while the page was closed", async () => {
  (await loadPage()).order.value = CHOSEN;
  expect([(await loadPage({ at: 2 })).order.value, Object.keys(stored)]).toEqual([ORDER.blank, []]);
});

test("a blank draft takes no room", async () => {
  const { order } = await loadPage();
  order.value = CHOSEN;
  order.value = { cards: [] };
  expect(Object.keys(stored)).toEqual([]);
});

test.each([null, "bert"])("it is erased when the browser becomes %s", async (id) => {
  const { order, player } = await loadPage();
  order.value = CHOSEN;
  player.value = id;
  expect([order.value, Object.keys(stored)]).toEqual([ORDER.blank, []]);

  (await loadPage()).order.value = CHOSEN;
  expect([(await loadPage({ id })).order.value, Object.keys(stored)]).toEqual([ORDER.blank, []]);
});

test("a visitor who takes a name keeps it", async () => {
  const { order, player } = await loadPage({ id: null });
  order.value = CHOSEN;
  player.value = "anna";
  expect([order.value, Object.keys(stored)]).toEqual([CHOSEN, ["ludi.draft.anna.TABLE.order"]]);
});

test("an old one is erased, though its table is never opened again", async () => {
  (await loadPage()).order.value = CHOSEN;
  vi.setSystemTime(Date.now() + KEPT_FOR_MS);
  await loadPage({ code: "OTHER" });
  expect(Object.keys(stored)).toEqual([]);
});

test.each([
  (json: string) => json.replace("[2,1]", '["two"]'),
  (json: string) => json.replace("cards", "pieces"),
  (json: string) => json.slice(0, -5),
  () => "[]",
])("stored data of another shape counts as blank (%#)", async (change) => {
  (await loadPage()).order.value = CHOSEN;
  for (const [key, json] of Object.entries(stored)) stored[key] = change(json);
  expect((await loadPage()).order.value).toEqual(ORDER.blank);
});

test("a tab that is behind neither shows nor drops another tab's draft, and shows it once level", async () => {
  const behind = await loadPage();
  (await loadPage({ at: 3 })).order.value = CHOSEN;
  behind.hear(Object.keys(stored)[0]);
  behind.turn.value = 2;
  expect(behind.order.value).toEqual(ORDER.blank);
  behind.turn.value = 3;
  expect(behind.order.value).toEqual(CHOSEN);
});

test("without storage it lasts as long as the page", async () => {
  vi.stubGlobal("localStorage", undefined);
  const { order } = await loadPage();
  order.value = CHOSEN;
  expect(order.value).toEqual(CHOSEN);
});
