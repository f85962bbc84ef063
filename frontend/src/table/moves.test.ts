import { type ReadonlySignal, signal } from "@preact/signals";
import { beforeEach, expect, test, vi } from "vitest";
import { PATIENCE_MS, RETRY_MS } from "../net/feed/outbox";
import { TableFeed } from "../net/feed/table-feed";
import { FakeSocket } from "../net/socket/fake-socket";
import type { State } from "../net/types.gen";
import { Drafts } from "../storage/drafts";
import { fakeStorage } from "../storage/fake-storage";
import { keepMoves, moveIn } from "./moves";

const past = vi.hoisted(() => ({ state: {} }));
vi.mock("../net/api", () => ({ api: { replay: async () => past } }));
vi.mock("../shell/server", () => ({ server: { peek: () => ({ version: "1" }) } }));

FakeSocket.install();

let stored: Record<string, string>;
let code = 0;
beforeEach(() => {
  stored = fakeStorage();
  code++;
});

const BUILD = { type: "build" };
const stateOf = (game: object) => ({ table: {}, game, you: { seat: 0, private: null } });
const SEEN = stateOf({ round: 1, promise: "another's words" });
const MOVED_ON = stateOf({ round: 2 });

const acts = () => FakeSocket.latest.sentOf("act");
const inquiry = (id: unknown) => ({ type: "act", id, action: {}, seen: 0 });

async function say(message: object) {
  FakeSocket.latest.say(message);
  await vi.advanceTimersByTimeAsync(1);
}

async function openPage({ version = 5, state = SEEN, lastSeen = 0 } = {}) {
  const feed = new TableFeed({
    url: () => "ws://table",
    onUnauthenticated() {},
    serverAnswers: async () => true,
    fetchEvents: async () => ({ events: [], next: null }),
    lastSeen,
  });
  await say({ type: "snapshot", version, state });
  const moves = keepMoves(feed, feed.state as ReadonlySignal<State>, new Drafts(`${code}`, signal("anna")));
  await vi.advanceTimersByTimeAsync(1);
  return { feed, moves, statuses: () => moves.all.value.map(({ status }) => status) };
}

async function pageWithPendingMove() {
  const page = await openPage();
  void page.moves.send(moveIn(SEEN as State, 5, BUILD));
  return { ...page, sent: acts()[0] };
}

test.each([
  ["the position is the same", stateOf({ promise: "another's words", round: 1 })],
  ["only others have moved since", MOVED_ON],
])("after a reload a pending move is sent as it was, if %s", async (_, state) => {
  const { feed, sent } = await pageWithPendingMove();
  feed.close();
  expect(Object.values(stored).join()).not.toContain("another's words");

  past.state = SEEN;
  const { statuses } = await openPage({ version: 7, state });
  expect([acts(), statuses()]).toEqual([[sent], ["sending"]]);
  await say({ type: "ack", id: sent?.id, version: 7 });
  expect([statuses(), Object.keys(stored)]).toEqual([[], []]);
});

test.each([
  { why: "it is old", after: PATIENCE_MS, page: {} },
  { why: "the table went back", after: 0, page: { lastSeen: 6 } },
  { why: "the table went back and on again", after: 0, page: { version: 9, state: MOVED_ON } },
])("after a reload it is only asked about, if $why", async ({ after, page }) => {
  const { feed, sent } = await pageWithPendingMove();
  feed.close();
  vi.setSystemTime(Date.now() + after);

  past.state = MOVED_ON;
  const { statuses } = await openPage(page);
  expect([acts(), statuses()]).toEqual([[inquiry(sent?.id)], ["unconfirmed"]]);
  await say({ type: "error", id: sent?.id, code: "stale" });
  expect(statuses()).toEqual(["failed"]);
});

test.each([
  [{ type: "ack", version: 6 }, []],
  [{ type: "error", code: "stale" }, ["failed"]],
])("a move that was given up stays unconfirmed until the server says %o", async (answer, left) => {
  const { feed, sent, statuses } = await pageWithPendingMove();
  await vi.advanceTimersByTimeAsync(10 * PATIENCE_MS);
  feed.socket.reopen();
  await vi.advanceTimersByTimeAsync(0);
  await say({ type: "snapshot", version: 6, state: MOVED_ON });
  await say({ type: "error", id: sent?.id, code: "rate_limited" });
  await vi.advanceTimersByTimeAsync(RETRY_MS);
  expect([acts(), statuses()]).toEqual([[inquiry(sent?.id), inquiry(sent?.id)], ["unconfirmed"]]);
  await say({ ...answer, id: sent?.id });
  expect(statuses()).toEqual(left);
});
