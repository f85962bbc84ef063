import { type ReadonlySignal, signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TableFeed } from "../../net/feed/table-feed";
import { FakeSocket } from "../../net/socket/fake-socket";
import { PatchQueue } from "../animation/patch-queue";
import type { GameTypes } from "../game";
import type { HintState } from "../hints/hint-state";
import type { PlaySource } from "../scene/lifetime";
import type { Session } from "../session";
import { type Course, happened } from "./course";
import { createGuideState } from "./guide-state";

vi.mock("../../net/addresses", () => ({}));
vi.mock("../../router", () => ({ query: signal(new URLSearchParams()) }));
FakeSocket.install();

type Race = GameTypes & { public: number; event: { type: string } };

const RACE: Course<Race> = {
  steps: [
    { id: "welcome" },
    { id: "rule", when: ({ game }) => game >= 1 },
    { id: "task", until: ({ game }) => game >= 5 },
  ],
  asides: [{ id: "gold", when: (now) => happened(now, "gold").length > 0 }],
  words: () => ({}),
};

let version = 0;
let leave = () => {};
beforeEach(() => {
  const stored = new Map<string, string>();
  vi.stubGlobal("localStorage", { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) });
  version = 0;
});
afterEach(() => leave());

const say = (message: object) => FakeSocket.latest.say(message);

function move(game: number, type = "moved") {
  version += 1;
  say({
    type: "patch",
    version,
    ops: [{ op: "replace", path: "/game", value: game }],
    events: [{ type, version }],
  });
}

function sitDown(game = 0, rival: { bot: string | null } = { bot: "easy" }) {
  const feed = new TableFeed({
    url: () => "ws://table",
    onUnauthenticated() {},
    serverAnswers: async () => false,
    fetchEvents: async () => ({ events: [], next: null }),
  });
  const table = { code: "CODE", status: "playing", seats: [{ bot: null }, rival], pace: { type: "none" } };
  say({ type: "snapshot", version, state: { table, game, you: { seat: 0 } } });
  const state = feed.state as ReadonlySignal<unknown>;
  const pending = signal<unknown>(null);
  const hints = { thinking: signal(false), quiet: signal(false) };
  const play = { state, pending } as unknown as PlaySource;
  const queue = new PatchQueue((message) => feed.receive(message), { backlog: 0, remaining: 0 });
  feed.gate = (message) => queue.receive(message);
  const guide = createGuideState(
    { feed, state } as Session,
    play,
    hints as unknown as HintState,
    RACE,
    queue,
  );
  leave = guide.follow();
  return { guide, pending, hints, card: () => guide.lesson.value?.id, shown: () => feed.state.value?.game };
}

function atTheTask() {
  const table = sitDown(1);
  table.guide.goOn();
  table.guide.goOn();
  return table;
}

test("steps come in order, each when it is due, and end in free play", () => {
  const { guide, card } = sitDown();
  expect([card(), guide.progress.value]).toEqual(["welcome", { step: 1, of: 4 }]);
  guide.goOn();
  expect(card()).toBeUndefined();
  move(1);
  expect(card()).toBe("rule");
  guide.goOn();
  guide.goOn();
  expect(card()).toBe("task");
  move(5);
  expect([card(), guide.progress.value]).toEqual(["free_play", { step: 4, of: 4 }]);
  guide.goOn();
  expect([card(), guide.progress.value]).toEqual([undefined, null]);
});

test("an aside comes up once, in free play too, and a take-back reopens no task", () => {
  const { guide, card } = atTheTask();
  move(5);
  guide.goOn();
  move(2, "gold");
  expect(card()).toBe("gold");
  guide.goOn();
  move(3, "gold");
  expect(card()).toBeUndefined();
});

test("bots play on under the welcome, so that the first move needs no click", () => {
  const { card, shown } = sitDown();
  move(1);
  expect([card(), shown()]).toEqual(["welcome", 1]);
});

test("moves wait while a lesson is read, then come at their own pace, and stop at the next lesson", () => {
  const { guide, card, shown } = sitDown();
  guide.goOn();
  for (const game of [1, 2, 3, 4]) {
    vi.advanceTimersByTime(500);
    move(game, game === 3 ? "gold" : "moved");
  }
  say({ type: "pong", version, now: 0 });
  expect([card(), shown(), guide.movesWaiting.value]).toEqual(["rule", 1, true]);
  expect(FakeSocket.latest.sentOf("sync")).toEqual([]);

  guide.goOn();
  vi.advanceTimersByTime(499);
  expect(shown()).toBe(1);
  vi.advanceTimersByTime(1);
  expect(shown()).toBe(2);
  vi.advanceTimersByTime(1500);
  expect([card(), shown()]).toEqual(["gold", 3]);
});

test("one's own move is never held back, and closes the card", () => {
  const { guide, pending, card, shown } = sitDown(1);
  guide.goOn();
  pending.value = {};
  move(2);
  say({ type: "ack", id: "move", version });
  expect([card(), shown()]).toEqual(["task", 2]);
});

test("asking for a hint lets the waiting moves through, and leaves the card open", () => {
  const { guide, hints, card, shown } = sitDown(1);
  guide.goOn();
  move(2);
  hints.thinking.value = true;
  expect(shown()).toBe(2);
  move(3);
  hints.thinking.value = false;
  move(4);
  expect([card(), shown()]).toEqual(["rule", 3]);
});

test("going back passes over tasks, and going on returns", () => {
  const { guide, card } = atTheTask();
  move(5);
  const cards = [guide.goBack, guide.goBack, guide.goBack, guide.goOn, guide.goOn].map((go) => {
    go();
    return card();
  });
  expect(cards).toEqual(["rule", "welcome", "welcome", "rule", "free_play"]);
});

test("a reload finds the open lesson again, although its move has gone by", () => {
  atTheTask();
  move(2, "gold");
  leave();
  expect(sitDown(4).card()).toBe("gold");
});

test("a guide that was skipped stays off", () => {
  sitDown().guide.skip(true);
  leave();
  expect(sitDown().guide.active.value).toBe(false);
});

test("skipping, or leaving the table, lets the waiting moves through", () => {
  const { guide, shown } = atTheTask();
  move(2, "gold");
  move(3);
  guide.skip(true);
  vi.advanceTimersByTime(1);
  expect([guide.active.value, shown()]).toEqual([false, 3]);
  guide.skip(false);
  move(4);
  expect(shown()).toBe(3);
  leave();
  expect(shown()).toBe(4);
});

test("among people, a lesson holds back no move", () => {
  const { guide, card, shown } = sitDown(1, { bot: null });
  guide.goOn();
  move(2);
  expect([card(), shown()]).toEqual(["rule", 2]);
});
