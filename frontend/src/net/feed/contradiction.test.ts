import { expect, test } from "vitest";
import { firstContradiction } from "./contradiction";
import { entriesOf } from "./entries";

const chat = { type: "chat", player: "m", name: "Marcus", text: "Ave" };
const joined = { type: "joined", player: "m", name: "Marcus" };
const offered = { type: "offered", offer: { to: 1, terms: [{ type: "promise", text: "I owe you" }] } };
const built = { type: "built", seat: 0, way: ["roma", "narbo"] };
const drew = { type: "drew", card: "forum" };

const at7 = (events: object[]) => entriesOf(events.map((event) => ({ ...event, version: 7 })));

test.each([
  ["erased chat", [chat], []],
  ["a new name", [chat], [{ ...chat, name: "Titus" }]],
  ["a deleted player", [joined], [{ ...joined, player: null, name: "Anonymous" }]],
  ["erased words", [offered], [{ ...offered, offer: { to: 1, terms: [{ type: "promise", text: "…" }] } }]],
  ["a field from a newer release", [built], [{ ...built, points: 2 }]],
  ["a seat's own events", [built], [built, drew]],
])("%s is the same past", (_, held, fresh) => {
  expect(firstContradiction(at7(held), at7(fresh))).toBeNull();
});

test.each([
  ["other chat", [chat], [{ ...chat, text: "Vale" }]],
  ["the same words from another", [chat], [{ ...chat, player: "t" }]],
  ["a move in the place of chat", [chat], [built]],
  ["another move of the same type", [built], [{ ...built, way: ["roma", "ostia"] }]],
  ["a longer way", [built], [{ ...built, way: [...built.way, "gades"] }]],
  ["another secret choice", [built, drew], [built, { ...drew, card: "bath" }]],
])("%s is another past", (_, held, fresh) => {
  expect(firstContradiction(at7(held), at7(fresh))).toBe(7);
});
