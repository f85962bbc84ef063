import { describe, expect, test } from "vitest";
import { Changes, type Look, SETTLE_MS, type Tap } from "./changes";

const NOW = 10_000;

function look(left: number, says = "Accept", waiting = false): Look {
  return { box: { left, right: left + 100, top: 0, bottom: 44 }, says, waiting };
}

const tap = (control: string | null, x: number, at: number): Tap<string> => ({
  control,
  at,
  spot: { x, y: 20 },
});
const key = (control: string, otherKeys: number, at: number): Tap<string> => ({
  control,
  at,
  spot: otherKeys,
});

type Looks = Record<string, Look>;

/** A page that looked one way for long, and has changed now. */
function changed(before: Looks, after: Looks, cause: Tap<string> | null = null, scrolled = false) {
  const changes = new Changes<string>();
  changes.note(new Map(Object.entries(before)), 0);
  changes.note(new Map(Object.entries(after)), NOW, cause, () => scrolled);
  return changes;
}

describe.each([
  ["appeared", {}],
  ["changed its words", { a: look(0, "Decline") }],
  ["replaced one with the same words", { b: look(0) }],
  ["moved under the finger", { a: look(200) }],
  ["been uncovered", { a: look(0), cover: look(20) }],
] as [string, Looks][])("a control that has %s", (_, before) => {
  const changes = changed(before, { a: look(0) });

  test("ignores a tap until it has settled", () => {
    expect(changes.isTooSoon(tap("a", 50, NOW + 120), null)).toBe(true);
    expect(changes.isTooSoon(tap("a", 50, NOW + SETTLE_MS), null)).toBe(false);
  });

  test("ignores a press that began before", () => {
    expect(changes.isTooSoon(tap("a", 50, NOW - 2000), null)).toBe(true);
  });
});

test("a change elsewhere does not matter", () => {
  const changes = changed({ a: look(0), b: look(200) }, { a: look(0), c: look(200) });
  expect(changes.isTooSoon(tap("a", 50, NOW + 1), null)).toBe(false);
});

test("a control that was under the finger before it moved takes the tap, and so does one that was scrolled", () => {
  expect(changed({ a: look(30) }, { a: look(0) }).isTooSoon(tap("a", 50, NOW + 1), null)).toBe(false);
  expect(changed({ a: look(200) }, { a: look(0) }, null, true).isTooSoon(tap("a", 50, NOW + 1), null)).toBe(
    false,
  );
});

test("what a tap brings up can be tapped at once, but not in the same spot", () => {
  const [elsewhere, here] = [tap("piece", 400, NOW - 50), tap("end", 60, NOW - 50)];
  const after = (cause: Tap<string>) => changed({ end: look(0) }, { confirm: look(0) }, cause);
  expect(after(elsewhere).isTooSoon(tap("confirm", 50, NOW + 100), elsewhere)).toBe(false);
  expect(after(here).isTooSoon(tap("confirm", 50, NOW + 100), here)).toBe(true);
});

test("what others bring up is not excused by a tap elsewhere", () => {
  const changes = changed({}, { a: look(0) });
  expect(changes.isTooSoon(tap("a", 50, NOW + 100), tap("piece", 400, NOW - 50))).toBe(true);
});

test("a control that had to wait for the server ignores only the second half of a double tap", () => {
  const changes = changed({ a: look(0, "End turn", true) }, { a: look(0, "End turn") });
  expect(changes.isTooSoon(tap("a", 50, NOW + 100), tap("a", 55, NOW - 50))).toBe(true);
  expect(changes.isTooSoon(tap("a", 50, NOW + 100), tap("piece", 400, NOW - 50))).toBe(false);
});

test("what Enter brings up takes another Enter at once only after some other key", () => {
  const first = key("piece", 3, NOW - 10);
  const changes = changed({}, { confirm: look(0) }, first);
  expect(changes.isTooSoon(key("confirm", 3, NOW + 100), first)).toBe(true);
  expect(changes.isTooSoon(key("confirm", 4, NOW + 100), first)).toBe(false);
});

test("a control that the page has just focused ignores a key, and takes a tap", () => {
  const changes = changed({ a: look(0) }, { a: look(0) });
  changes.noteFocus("a", NOW);
  expect(changes.isTooSoon(key("a", 0, NOW + 100), null)).toBe(true);
  expect(changes.isTooSoon(tap("a", 50, NOW + 100), null)).toBe(false);
});
