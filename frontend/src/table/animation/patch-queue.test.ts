import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { TableMessage } from "../../net/types.gen";
import { PatchQueue } from "./patch-queue";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A queue in front of a page on which each move takes 400 ms. */
function open() {
  const shown: string[] = [];
  const backlogs: number[] = [];
  let busyUntil = 0;
  const pace = {
    backlog: 0,
    get remaining() {
      return Math.max(0, busyUntil - Date.now());
    },
  };
  const queue = new PatchQueue((message) => {
    shown.push(`${message.type} ${"version" in message ? message.version : ""}`);
    if (message.type !== "patch") return;
    backlogs.push(pace.backlog);
    busyUntil = Date.now() + 400;
  }, pace);
  const send = (type: string, ...versions: number[]) => {
    for (const version of versions) queue.receive({ type, version } as TableMessage);
  };
  return { queue, shown, backlogs, send };
}

test("moves that come at once are shown one after another, and each knows how many wait", () => {
  const { shown, backlogs, send } = open();
  send("patch", 1, 2, 3);
  expect(shown).toEqual(["patch 1"]);
  vi.advanceTimersByTime(400);
  expect(shown).toEqual(["patch 1", "patch 2"]);
  vi.advanceTimersByTime(400);
  expect(backlogs).toEqual([0, 1, 0]);
});

test("the answer to one's own move waits for nothing", () => {
  const { shown, send } = open();
  send("patch", 1, 2, 3);
  send("ack", 3);
  expect(shown).toEqual(["patch 1", "patch 2", "patch 3", "ack 3"]);
});

test("a pong does not give away that the page is behind", () => {
  const { shown, send } = open();
  send("patch", 1, 2, 3);
  send("pong", 3);
  expect(shown).toEqual(["patch 1", "pong 1"]);
});

test("skipping catches up, but not past a lesson that holds the queue", () => {
  const { queue, shown, send } = open();
  queue.hold(true);
  send("patch", 1, 2);
  queue.skip();
  expect(shown).toEqual([]);
  queue.hold(false);
  queue.skip();
  expect(shown).toEqual(["patch 1", "patch 2"]);
});
