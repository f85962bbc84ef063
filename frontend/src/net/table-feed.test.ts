import { expect, test, vi } from "vitest";
import { GATHER_MS } from "./bursts";
import { FakeSocket } from "./fake-socket";
import { PATIENCE_MS, RETRY_MS } from "./outbox";
import { TableFeed } from "./table-feed";

FakeSocket.install();

const MOVE = { type: "act", action: { type: "build" }, seen: 5 } as const;

const say = (message: object) => FakeSocket.latest.say(message);
const snapshot = (version: number) => ({ type: "snapshot", version, state: { turn: [0] } });
const patch = (version: number, path = "/turn/0") => ({
  type: "patch",
  version,
  ops: [{ op: "replace", path, value: version }],
  events: [{ type: "built", version }],
});
const sentId = () => FakeSocket.latest.sentOf("act")[0]?.id;

function feedAtVersion5() {
  const feed = new TableFeed({
    url: "ws://table",
    onUnauthenticated() {},
    serverAnswers: async () => false,
    fetchEvents: async () => ({ events: [], next: null }),
  });
  say(snapshot(5));
  return feed;
}

function reconnect(feed: TableFeed, version: number) {
  FakeSocket.latest.hangUp();
  feed.socket.check();
  say(snapshot(version));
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
  reconnect(feed, 9);
  expect(FakeSocket.latest.sentOf("act")).toEqual(first);
  say({ type: "ack", id: sentId(), version: 6 });
  await answer;
  reconnect(feed, 9);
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
  const answer = feed.send(MOVE);
  vi.setSystemTime(Date.now() + PATIENCE_MS);
  reconnect(feed, 5);
  expect(FakeSocket.latest.sentOf("act")).toEqual([]);
  await expect(answer).rejects.toMatchObject({ problem: { reason: "unconfirmed" } });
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
