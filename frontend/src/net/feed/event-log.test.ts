import { expect, test, vi } from "vitest";
import { Refusal, unanswered } from "../refusal";
import { EventLog, MOST_ENTRIES } from "./event-log";

const PAGE = 10;

const span = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const eventsAt = (version: number) => ["built", "scored"].map((type) => ({ type, version }));
const versions = (log: EventLog) => log.entries.value.map((entry) => entry.version);

const settled = () => new Promise((resolve) => setTimeout(resolve));

async function openedAt(version: number) {
  const server = { version, reachable: true, eventsAt, meanwhile() {} };
  const contradictions: (number | null)[] = [];
  const log = new EventLog({
    async fetchPage(before) {
      if (!server.reachable) throw unanswered("unreachable");
      const last = before === null ? server.version : before - 1;
      const first = Math.max(0, last - PAGE + 1);
      const page = {
        events: span(first, last).flatMap(server.eventsAt),
        next: first > 0 ? String(first) : null,
      };
      server.meanwhile();
      return page;
    },
    onRefreshed: (contradictedAt) => contradictions.push(contradictedAt),
  });
  function snapshot(from: number, to: number, sameSeat = true) {
    server.version = to;
    log.outdate({ from, to, sameSeat });
    return settled();
  }
  await snapshot(0, version);
  contradictions.length = 0;
  return { log, server, snapshot, contradictions };
}

test("it opens on the latest page, and goes back on demand", async () => {
  const { log } = await openedAt(14);
  expect([versions(log), log.hasOlder.value]).toEqual([span(5, 14), true]);
  await log.loadOlder();
  expect([versions(log), log.hasOlder.value]).toEqual([span(0, 14), false]);
  expect(log.entries.value[3]?.events).toEqual(eventsAt(3));
});

test("a gap is filled once, in order, around what arrives meanwhile", async () => {
  const { log, snapshot } = await openedAt(14);
  const filled = snapshot(14, 40);
  log.append(eventsAt(40));
  log.append(eventsAt(41));
  await filled;
  expect(versions(log)).toEqual(span(5, 41));
  await log.loadOlder();
  expect(versions(log)).toEqual(span(0, 41));
});

test("a gap too wide to fill leaves no hole", async () => {
  const { log, snapshot } = await openedAt(5);
  await snapshot(5, 999);
  await log.loadOlder();
  expect(versions(log)).toEqual(span(999 - MOST_ENTRIES - PAGE, 999));
});

test("a gap that could not be fetched is filled by the next call", async () => {
  const { log, server, snapshot } = await openedAt(5);
  server.reachable = false;
  await snapshot(5, 8);
  server.reachable = true;
  log.retry();
  await settled();
  expect(versions(log)).toEqual(span(0, 8));
});

test("it is not asked for again before a rate limit has passed", async () => {
  const { log, server, snapshot } = await openedAt(5);
  server.meanwhile = () => {
    server.meanwhile = () => {};
    throw new Refusal({ code: "rate_limited", reason: "", message: "", params: { seconds: 60 } });
  };
  await snapshot(5, 8);
  log.retry();
  await settled();
  expect(versions(log)).toEqual(span(0, 5));
  vi.spyOn(performance, "now").mockReturnValueOnce(performance.now() + 60_000);
  log.retry();
  await settled();
  expect(versions(log)).toEqual(span(0, 8));
});

test("5,000 patches leave a bounded log, from which one can still page back", async () => {
  const { log, server } = await openedAt(0);
  for (const version of span(1, 5000)) log.append(eventsAt(version));
  server.version = 5000;
  expect(versions(log)).toEqual(span(5001 - MOST_ENTRIES, 5000));
  await log.loadOlder();
  expect(versions(log)).toEqual(span(5001 - MOST_ENTRIES - PAGE, 5000));
});

test("what arrives while a full log pages back leaves no hole", async () => {
  const { log, server } = await openedAt(0);
  for (const version of span(1, 500)) log.append(eventsAt(version));
  server.version = 500;
  const loaded = log.loadOlder();
  log.append(eventsAt(501));
  await loaded;
  expect(versions(log)).toEqual(span(501 - MOST_ENTRIES - PAGE, 501));
});

const oddOnesErased = (version: number) => (version % 2 ? [] : eventsAt(version));
const otherFrom = (first: number) => (version: number) =>
  version < first ? eventsAt(version) : [{ type: "passed", version }];

test("a snapshot replaces every page that is held, and adds no older one", async () => {
  const { log, server, snapshot, contradictions } = await openedAt(55);
  await log.loadOlder();
  await log.loadOlder();
  server.eventsAt = oddOnesErased;
  await snapshot(55, 58);
  expect(versions(log)).toEqual(span(26, 58).filter((version) => version % 2 === 0));
  expect([log.hasOlder.value, contradictions]).toEqual([true, [null]]);
});

test.each(["an older page", "the log"])("%s that was on its way brings nothing erased back", async (what) => {
  const { log, server, snapshot } = await openedAt(19);
  server.meanwhile = () => {
    Object.assign(server, { eventsAt: oddOnesErased, meanwhile() {} });
    void snapshot(19, 19);
  };
  await (what === "the log" ? snapshot(19, 19) : log.loadOlder());
  await settled();
  expect(versions(log).filter((version) => version % 2)).toEqual([]);
  expect(versions(log)).toContain(18);
});

test("undone versions go at once, even if the rest cannot be fetched", async () => {
  const { log, server, snapshot } = await openedAt(9);
  server.reachable = false;
  await snapshot(9, 6);
  expect(versions(log)).toEqual(span(0, 6));
});

test.each([9, 30, 2000])("it finds where a table that is now at %i took another course", async (version) => {
  const { server, snapshot, contradictions } = await openedAt(9);
  server.eventsAt = otherFrom(7);
  await snapshot(9, version);
  expect(contradictions).toEqual([7]);
});

test("what another seat is told contradicts nothing", async () => {
  const { server, snapshot, contradictions } = await openedAt(9);
  server.eventsAt = otherFrom(7);
  await snapshot(9, 9, false);
  expect(contradictions).toEqual([null]);
});
