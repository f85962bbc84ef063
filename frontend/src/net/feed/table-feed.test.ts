import { expect, test, vi } from "vitest";
import { FakeSocket } from "../socket/fake-socket";
import { PATIENCE_MS, RETRY_MS } from "./outbox";
import { GATHER_MS } from "./patch-batcher";
import { type FeedSetup, LOG_WAITS_MS, TableFeed } from "./table-feed";

FakeSocket.install();

const MOVE = { type: "act", action: { type: "build" }, seen: 5 } as const;

const say = (message: object) => FakeSocket.latest.say(message);
const snapshot = (version: number) => ({ type: "snapshot", version, state: { turn: [0], you: { seat: 0 } } });
const patch = (version: number, path = "/turn/0") => ({
  type: "patch",
  version,
  ops: [{ op: "replace", path, value: version }],
  events: [{ type: "built", version }],
});
const sentId = () => FakeSocket.latest.sentOf("act")[0]?.id;

function feedAtVersion5(setup: Partial<FeedSetup> = {}) {
  const feed = new TableFeed({
    url: () => "ws://table",
    onUnauthenticated() {},
    serverAnswers: async () => false,
    fetchEvents: async () => ({ events: [], next: null }),
    ...setup,
  });
  say(snapshot(5));
  return feed;
}

async function reconnect(feed: TableFeed, version: number) {
  FakeSocket.latest.hangUp();
  feed.socket.check();
  say(snapshot(version));
  await vi.advanceTimersByTimeAsync(2 * GATHER_MS);
}

test("listeners hear of a patch once, after the state has changed", () => {
  const feed = feedAtVersion5();
  const heard: unknown[] = [];
  feed.onEvents((events) => heard.push([events, feed.state.value?.turn]));
  say(patch(6));
  say(patch(6));
  expect(heard).toEqual([[[{ type: "built", version: 6 }], [6]]]);
});

test("a patch is applied at once, and those on its heels together and in their order", async () => {
  const feed = feedAtVersion5();
  for (const message of [patch(6), patch(7), patch(8), { type: "pong", version: 8 }]) {
    say(message);
    await vi.advanceTimersByTimeAsync(1);
    expect(feed.version.value).toBe(6);
  }
  await vi.advanceTimersByTimeAsync(2 * GATHER_MS);
  expect(feed.version.value).toBe(8);
  expect(FakeSocket.latest.sentOf("sync")).toEqual([]);
  say(patch(9));
  expect(feed.version.value).toBe(9);
});

test.each([
  ["a gap in versions", [patch(7), patch(8)]],
  ["a patch that does not fit", [patch(6, "/no/such")]],
  ["a pong from ahead", [{ type: "pong", version: 6 }]],
])("%s asks for one snapshot", (_, messages) => {
  const feed = feedAtVersion5();
  messages.forEach(say);
  expect([feed.version.value, FakeSocket.latest.sent]).toEqual([5, [{ type: "sync" }]]);
  say(snapshot(8));
  expect([feed.version.value, feed.skippedAfter.value]).toEqual([8, 5]);
});

test("a pong at our version, or a type from the future, changes nothing", () => {
  feedAtVersion5();
  say({ type: "pong", version: 5 });
  say({ type: "omen" });
  expect(FakeSocket.latest.sent).toEqual([]);
});

test("an unanswered move is sent again as it was, and an answered one is not", async () => {
  const feed = feedAtVersion5();
  const answer = feed.send(MOVE);
  const first = FakeSocket.latest.sentOf("act");
  await reconnect(feed, 9);
  expect(FakeSocket.latest.sentOf("act")).toEqual(first);
  say({ type: "ack", id: sentId(), version: 6 });
  await answer;
  await reconnect(feed, 9);
  expect(FakeSocket.latest.sentOf("act")).toEqual([]);
});

test("an ack that overtakes its patch waits for the state", async () => {
  const feed = feedAtVersion5();
  const answer = feed.send(MOVE).then(() => feed.version.value);
  say({ type: "ack", id: sentId(), version: 6 });
  await vi.advanceTimersByTimeAsync(1);
  say(snapshot(6));
  say({ type: "ack", id: sentId(), version: 6 });
  expect(await answer).toBe(6);
});

test("a tap from before a long sleep is dropped", async () => {
  const feed = feedAtVersion5();
  const answer = feed.send(MOVE).catch((refusal) => refusal);
  vi.setSystemTime(Date.now() + PATIENCE_MS);
  await reconnect(feed, 5);
  expect(FakeSocket.latest.sentOf("act")).toEqual([]);
  expect(await answer).toMatchObject({ problem: { reason: "unconfirmed" } });
});

test("a refusal reaches the sender", async () => {
  const answer = feedAtVersion5().send(MOVE);
  say({ type: "error", id: sentId(), code: "stale" });
  await expect(answer).rejects.toMatchObject({ problem: { code: "stale" } });
});

test("while the database is away the move is shown as stalled, and tried again", async () => {
  const feed = feedAtVersion5();
  const answer = feed.send(MOVE);
  say({ type: "error", id: sentId(), code: "unavailable" });
  vi.advanceTimersByTime(RETRY_MS);
  expect([feed.outbox.stalled.value, FakeSocket.latest.sentOf("act").length]).toEqual([true, 2]);
  say(patch(6));
  say({ type: "ack", id: sentId(), version: 6 });
  await answer;
  expect(feed.outbox.stalled.value).toBe(false);
});

test.each([
  { restored: "to an earlier version", version: 4, events: [], to: 4 },
  {
    restored: "and played on to the same version",
    version: 6,
    events: [{ type: "scored", version: 6 }],
    to: 5,
  },
  { restored: "and played on beyond it", version: 9, events: [{ type: "scored", version: 6 }], to: 5 },
])(
  "a table restored $restored has gone back, and gets no waiting command",
  async ({ version, events, to }) => {
    const server = { events: [] as { type: string }[] };
    const slowly = () => new Promise((resolve) => setTimeout(resolve, 2 * RETRY_MS));
    const feed = feedAtVersion5({ fetchEvents: () => slowly().then(() => ({ ...server, next: null })) });
    await vi.advanceTimersByTimeAsync(2 * RETRY_MS);
    say(patch(6));
    const answer = feed.send(MOVE).catch((refusal) => refusal);
    say({ type: "error", id: sentId(), code: "unavailable" });

    server.events = events;
    await reconnect(feed, version);
    await vi.advanceTimersByTimeAsync(2 * RETRY_MS);
    expect([feed.wentBack.value, FakeSocket.latest.sentOf("act")]).toEqual([{ to }, []]);
    expect(feed.log.entries.value.flatMap((entry) => entry.events)).toEqual(events);
    expect(await answer).toMatchObject({ problem: { reason: "unconfirmed" } });
  },
);

test.each([
  [5, null],
  [6, { to: 5 }],
])(
  "a page that is opened after version %i was seen knows whether the table went back",
  (lastSeen, wentBack) => {
    expect(feedAtVersion5({ lastSeen }).wentBack.value).toEqual(wentBack);
  },
);

test("nothing is sent on a new socket before its snapshot", () => {
  const feed = feedAtVersion5();
  feed.socket.reopen();
  FakeSocket.latest.readyState = FakeSocket.OPEN;
  void feed.send(MOVE);
  expect(FakeSocket.latest.sent).toEqual([]);
});

test.each([
  ["a snapshot of the same version", snapshot(5)],
  ["a new name", { ...patch(6), events: [{ type: "renamed", version: 6 }] }],
])("after %s the past is fetched again", async (_, message) => {
  let name = "Marcus";
  const fetchEvents = async () => ({ events: [{ type: "left", version: 2, player: "m", name }], next: null });
  const feed = feedAtVersion5({ fetchEvents });
  await vi.advanceTimersByTimeAsync(1);
  name = "Titus";
  say(message);
  await vi.advanceTimersByTimeAsync(1);
  expect(feed.log.entries.value[0]?.events[0]?.name).toBe("Titus");
  expect([feed.revision.value, feed.wentBack.value, feed.skippedAfter.value]).toEqual([1, null, null]);
});

test("a log that could not be fetched does not wait for the idle ping", async () => {
  const fetchEvents = vi.fn(async () => ({ events: [], next: null })).mockRejectedValueOnce(new Error());
  feedAtVersion5({ fetchEvents });
  await vi.advanceTimersByTimeAsync(500);
  say({ type: "pong", version: 5 });
  await vi.advanceTimersByTimeAsync(5000);
  expect([FakeSocket.latest.sentOf("ping").length, fetchEvents.mock.calls.length]).toEqual([1, 2]);
});

test.each([
  ["puts its log off", false, 1],
  ["fetches its log at once if a move waits for that", true, 2],
])("back at a busy server, a page %s", async (_, hasMove, fetches) => {
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  const fetchEvents = vi.fn(async () => ({ events: [], next: null }));
  const feed = feedAtVersion5({ fetchEvents });
  await vi.advanceTimersByTimeAsync(0);
  if (hasMove) feed.send(MOVE).catch(() => {});
  FakeSocket.latest.hangUp();
  feed.socket.check();
  say({ ...snapshot(6), busy: true });
  await vi.advanceTimersByTimeAsync(2 * GATHER_MS);
  expect([feed.version.value, fetchEvents.mock.calls.length]).toEqual([6, fetches]);
  await vi.advanceTimersByTimeAsync(LOG_WAITS_MS);
  expect(fetchEvents).toHaveBeenCalledTimes(2);
});
