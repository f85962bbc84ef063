import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { unanswered } from "../../net/refusal";
import type { Replay, State } from "../../net/types.gen";
import { Playhead } from "./playhead";

const FIRST = 5;
const isChat = (version: number) => version > 60 && version < 140;

/** A table whose `game` is the version of its last move, with a stretch of chat longer than a page. */
function table(latest: number) {
  const last = signal(latest);
  const server = { asked: [] as number[], down: false, name: "Marcus" };
  async function fetchPage(at: number): Promise<Replay> {
    if (server.down) throw unanswered("unreachable");
    server.asked.push(at);
    const state = { table: { host: server.name }, you: {}, game: isChat(at) ? 60 : at } as State;
    const versions = Array.from({ length: Math.min(63, last.value - at) }, (_, index) => at + 1 + index);
    const steps = versions.map((version) => ({
      version,
      ops: isChat(version) ? [] : [{ op: "replace" as const, path: "/game", value: version }],
      events: isChat(version) ? [{ type: "chat", version }] : [],
    }));
    return { version: at, state, events: [], steps, next: null };
  }
  const playhead = new Playhead({ first: FIRST, last, fetchPage });
  const settled = () => new Promise((resolve) => setTimeout(resolve));
  return { playhead, last, server, settled, game: () => playhead.shown.value?.moment.state.game };
}

test("steps pass over chat in both directions, across pages that have not arrived", async () => {
  const { playhead, game } = table(200);
  await playhead.seek(140);
  await playhead.back();
  expect(game()).toBe(60);
  await playhead.forward();
  expect(game()).toBe(140);
  await playhead.seek(100);
  await playhead.back();
  expect(game()).toBe(59);
});

test("each page is fetched once, and a new move costs only its own step", async () => {
  const { playhead, last, server, settled } = table(200);
  await playhead.seek(150);
  await settled();
  for (let version = FIRST; version <= 200; version++) await playhead.seek(version);
  expect(server.asked).toEqual([131, 68, 194, 5]);
  expect(playhead.shown.value?.timeline.movesBy(200)).toBe(200 - FIRST - 79);
  expect(await playhead.forward()).toBe(false);

  last.value = 201;
  expect(await playhead.forward()).toBe(true);
  expect(server.asked.slice(4)).toEqual([200]);
});

test("a page that fails leaves the last position standing, and a late one does not overtake", async () => {
  const { playhead, last, server, settled, game } = table(20);
  await playhead.seek(10);
  await settled();
  last.value = 30;
  server.down = true;
  await playhead.seek(30);
  expect([game(), playhead.problem.value?.reason]).toEqual([10, "unreachable"]);

  server.down = false;
  await Promise.all([playhead.seek(30), playhead.seek(12)]);
  expect([game(), playhead.problem.value]).toEqual([12, null]);
});

test("when the past has changed it stays in place, and no position from before is shown again", async () => {
  const { playhead, server, settled } = table(200);
  await playhead.seek(150);
  await settled();
  const logs: unknown[] = [];
  playhead.onArrival(() =>
    logs.push(playhead.shown.value?.timeline.upTo(150).map(({ state }) => state.table.host)),
  );
  server.name = "Anonymous";
  playhead.refetch();
  await settled();
  expect([playhead.at.value, logs]).toEqual([150, [Array(150 - FIRST + 1).fill("Anonymous")]]);

  server.down = true;
  playhead.refetch();
  await settled();
  expect([playhead.shown.value, playhead.problem.value?.reason]).toEqual([null, "unreachable"]);
});

test("a take-back is a step, and takes the undone moves off the count", async () => {
  const tookBack = (version: number, move: number) => [{ type: "took_back", version, move }];
  const told = [[], [], [], tookBack(4, 2), [], tookBack(6, 5), []];
  const steps = told.map((events, index) => ({
    version: index + 1,
    ops: [{ op: "replace" as const, path: "/game", value: index + 1 }],
    events,
  }));
  const state = { table: {}, you: {}, game: 0 } as State;
  const fetchPage = async () => ({ version: 0, state, events: [], steps, next: null });
  const playhead = new Playhead({ first: 0, last: signal(steps.length), fetchPage });
  await playhead.seek(0);
  const counts = [];
  while (await playhead.forward()) counts.push(playhead.shown.value?.timeline.movesBy(playhead.at.value));
  expect(counts).toEqual([1, 2, 3, 1, 2, 1, 2]);
});
