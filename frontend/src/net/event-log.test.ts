import { expect, test } from "vitest";
import { EventLog, MOST_ENTRIES } from "./event-log";
import { unanswered } from "./refusal";

const PAGE = 10;

const span = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const eventsAt = (version: number) => ["built", "scored"].map((type) => ({ type, version }));
const versions = (log: EventLog) => log.entries.value.map((entry) => entry.version);

async function openedAt(version: number) {
  const server = { version, reachable: true };
  const log = new EventLog(async (cursor) => {
    if (!server.reachable) throw unanswered("unreachable");
    const last = cursor === null ? server.version : Number(cursor) - 1;
    const first = Math.max(0, last - PAGE + 1);
    return { events: span(first, last).flatMap(eventsAt), next: first > 0 ? String(first) : null };
  });
  log.noteGap(0);
  await log.fillGap();
  return { log, server };
}

test("it opens on the latest page, and goes back on demand", async () => {
  const { log } = await openedAt(14);
  expect([versions(log), log.hasOlder.value]).toEqual([span(5, 14), true]);
  await log.loadOlder();
  expect([versions(log), log.hasOlder.value]).toEqual([span(0, 14), false]);
  expect(log.entries.value[3]?.events).toEqual(eventsAt(3));
});

test("a gap is filled once, in order, around what arrives meanwhile", async () => {
  const { log, server } = await openedAt(14);
  server.version = 40;
  log.noteGap(14);
  const filled = log.fillGap();
  log.append(eventsAt(40));
  log.append(eventsAt(41));
  await filled;
  expect(versions(log)).toEqual(span(5, 41));
  await log.loadOlder();
  expect(versions(log)).toEqual(span(0, 41));
});

test("a gap too wide to fill leaves no hole", async () => {
  const { log, server } = await openedAt(5);
  server.version = 99;
  log.noteGap(5);
  await log.fillGap();
  await log.loadOlder();
  expect(versions(log)).toEqual(span(50, 99));
});

test("a gap that could not be fetched is filled by the next call", async () => {
  const { log, server } = await openedAt(5);
  Object.assign(server, { version: 8, reachable: false });
  log.noteGap(5);
  await log.fillGap();
  server.reachable = true;
  await log.fillGap();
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
