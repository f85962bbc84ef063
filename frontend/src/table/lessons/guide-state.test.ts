import { type ReadonlySignal, signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TableFeed } from "../../net/feed/table-feed";
import { FakeSocket } from "../../net/socket/fake-socket";
import type { GameTypes, Play } from "../game";
import type { Advisor } from "../hints/hint-state";
import type { Session } from "../session";
import { type Course, happened } from "./course";
import { createTutor } from "./guide-state";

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

function sitDown(game = 0) {
  const feed = new TableFeed({
    url: () => "ws://table",
    onUnauthenticated() {},
    serverAnswers: async () => false,
    fetchEvents: async () => ({ events: [], next: null }),
  });
  const table = { code: "CODE", status: "playing", seats: [{ bot: null }] };
  say({ type: "snapshot", version, state: { table, game, you: { seat: 0 } } });
  const state = feed.state as ReadonlySignal<unknown>;
  const pending = signal<unknown>(null);
  const advisor = { thinking: signal(false), quiet: signal(false) };
  const play = { state, pending } as unknown as Play;
  const tutor = createTutor({ feed, state } as Session, play, advisor as unknown as Advisor, RACE);
  leave = tutor.follow();
  return { tutor, pending, advisor, card: () => tutor.lesson.value?.id, shown: () => feed.state.value?.game };
}

function atTheTask() {
  const table = sitDown(1);
  table.tutor.goOn();
  table.tutor.goOn();
  return table;
}

test("steps come in order, each when it is due, and end in free play", () => {
  const { tutor, card } = sitDown();
  expect([card(), tutor.progress.value]).toEqual(["welcome", { step: 1, of: 4 }]);
  tutor.goOn();
  expect(card()).toBeUndefined();
  move(1);
  expect(card()).toBe("rule");
  tutor.goOn();
  tutor.goOn();
  expect(card()).toBe("task");
  move(5);
  expect([card(), tutor.progress.value]).toEqual(["free_play", { step: 4, of: 4 }]);
  tutor.goOn();
  expect([card(), tutor.progress.value]).toEqual([undefined, null]);
});

test("an aside comes up once, in free play too, and a take-back reopens no task", () => {
  const { tutor, card } = atTheTask();
  move(5);
  tutor.goOn();
  move(2, "gold");
  expect(card()).toBe("gold");
  tutor.goOn();
  move(3, "gold");
  expect(card()).toBeUndefined();
});

test("bots play on under the welcome, so that the first move needs no click", () => {
  const { card, shown } = sitDown();
  move(1);
  expect([card(), shown()]).toEqual(["welcome", 1]);
});

test("moves wait while a lesson is read, then come at their own pace, and stop at the next lesson", () => {
  const { tutor, card, shown } = sitDown();
  tutor.goOn();
  for (const game of [1, 2, 3, 4]) {
    vi.advanceTimersByTime(500);
    move(game, game === 3 ? "gold" : "moved");
  }
  say({ type: "pong", version, now: 0 });
  expect([card(), shown(), tutor.movesWaiting.value]).toEqual(["rule", 1, true]);
  expect(FakeSocket.latest.sentOf("sync")).toEqual([]);

  tutor.goOn();
  vi.advanceTimersByTime(499);
  expect(shown()).toBe(1);
  vi.advanceTimersByTime(1);
  expect(shown()).toBe(2);
  vi.advanceTimersByTime(1500);
  expect([card(), shown()]).toEqual(["gold", 3]);
});

test("one's own move is never held back, and closes the card", () => {
  const { tutor, pending, card, shown } = sitDown(1);
  tutor.goOn();
  pending.value = {};
  move(2);
  say({ type: "ack", id: "move", version });
  expect([card(), shown()]).toEqual(["task", 2]);
});

test("asking for a hint lets the waiting moves through, and leaves the card open", () => {
  const { tutor, advisor, card, shown } = sitDown(1);
  tutor.goOn();
  move(2);
  advisor.thinking.value = true;
  expect(shown()).toBe(2);
  move(3);
  advisor.thinking.value = false;
  move(4);
  expect([card(), shown()]).toEqual(["rule", 3]);
});

test("going back passes over tasks, and going on returns", () => {
  const { tutor, card } = atTheTask();
  move(5);
  const cards = [tutor.goBack, tutor.goBack, tutor.goBack, tutor.goOn, tutor.goOn].map((go) => {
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
  sitDown().tutor.skip(true);
  leave();
  expect(sitDown().tutor.active.value).toBe(false);
});

test("skipping, or leaving the table, lets the waiting moves through", () => {
  const { tutor, shown } = atTheTask();
  move(2, "gold");
  move(3);
  tutor.skip(true);
  vi.advanceTimersByTime(1);
  expect([tutor.active.value, shown()]).toEqual([false, 3]);
  tutor.skip(false);
  move(4);
  expect(shown()).toBe(3);
  leave();
  expect(shown()).toBe(4);
});
