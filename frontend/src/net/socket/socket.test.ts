import { expect, test, vi } from "vitest";
import { FakeSocket } from "./fake-socket";
import { GIVE_UP_MS, LiveSocket, OPENING_MS, SLOW_REPLY_MS, type SocketSetup } from "./socket";

FakeSocket.install();

function connect(setup: Partial<SocketSetup<object>> = {}) {
  const onUnauthenticated = vi.fn();
  const socket = new LiveSocket({
    url: () => "ws://table",
    onMessage() {},
    onUnauthenticated,
    serverAnswers: async () => true,
    ...setup,
  });
  return { socket, onUnauthenticated };
}

function live(setup: Partial<SocketSetup<object>> = {}) {
  const connection = connect(setup);
  FakeSocket.latest.say({ type: "snapshot" });
  return connection;
}

/** How long it takes until the next attempt. */
async function failOnce(code?: number): Promise<number> {
  const [failed, since] = [FakeSocket.latest, Date.now()];
  failed.hangUp(code);
  while (FakeSocket.latest === failed) await vi.advanceTimersByTimeAsync(10);
  return Date.now() - since;
}

/** The notice's style holds it back this long. */
const NOTICE_DELAY_MS = 550;

/** Plays a server that answers pings, and sends `each` every second. Gives the seconds at which pings came. */
function serve(seconds: number, each?: object): number[] {
  const [server, pings] = [FakeSocket.latest, [] as number[]];
  for (let tenth = 1; tenth <= seconds * 10; tenth++) {
    vi.advanceTimersByTime(100);
    for (const _ of server.sent.splice(0)) {
      pings.push(tenth / 10);
      server.say({ type: "pong" });
    }
    if (each && tenth % 10 === 0) server.say(each);
  }
  return pings;
}

test.each([true, false, undefined])(
  "an idle socket is kept by 4 pings in 30 s, with looking %s",
  (looking) => {
    const { socket } = live(looking === undefined ? {} : { isLooking: () => looking });
    expect([serve(30).length, serve(30).length]).toEqual([4, 4]);
    expect([socket.status.value, FakeSocket.all.length]).toEqual(["live", 1]);
  },
);

test("any frame is a sign of life, so a busy socket pings only to set its clock", () => {
  live();
  expect(serve(60, { type: "presence" })).toEqual([30, 60]);
});

test("someone who is looking reports changes together, before the server would notify them", () => {
  live({ isLooking: () => true });
  expect(serve(9, { type: "patch" })).toEqual([3, 6, 9]);
});

test("a change that came while nobody looked is reported as soon as someone does", () => {
  let looking = false;
  live({ isLooking: () => looking });
  expect(serve(8)).toEqual([7.5]);
  looking = true;
  vi.advanceTimersToNextTimer();
  expect(FakeSocket.latest.sent).toEqual([{ type: "ping", looking: true }]);
});

test.each([
  ["nothing", 10_000, () => {}],
  ["a tap", 2000, (socket: LiveSocket<object>) => socket.checkSoon()],
  ["waking", 2000, (socket: LiveSocket<object>) => socket.check()],
])("after %s a silent death shows within %i ms", (_, limit, happen) => {
  const { socket } = live();
  vi.advanceTimersByTime(1);
  FakeSocket.latest.say({ type: "pong" });
  happen(socket);
  vi.advanceTimersByTime(limit - NOTICE_DELAY_MS);
  expect(socket.status.value).toBe("reconnecting");
});

test("a tap costs one ping, or none if the server is heard from anyway", () => {
  const { socket } = live();
  socket.checkSoon();
  socket.checkSoon();
  expect(serve(1)).toEqual([0.2]);
  socket.checkSoon();
  FakeSocket.latest.say({ type: "ack" });
  expect(serve(1)).toEqual([]);
});

test("silence is first admitted, and then ends the socket", () => {
  const { socket } = live();
  socket.check();
  vi.advanceTimersByTime(SLOW_REPLY_MS);
  expect([socket.status.value, FakeSocket.all.length]).toEqual(["reconnecting", 1]);
  vi.advanceTimersByTime(GIVE_UP_MS - SLOW_REPLY_MS);
  expect(FakeSocket.all.map((each) => each.readyState)).toEqual([FakeSocket.CLOSED, FakeSocket.CONNECTING]);
});

test("a late answer lifts the doubt", () => {
  const { socket } = live();
  socket.check();
  vi.advanceTimersByTime(SLOW_REPLY_MS);
  FakeSocket.latest.say({ type: "pong" });
  expect(socket.status.value).toBe("live");
});

test("a device that slept pings on its first tick", () => {
  live();
  vi.setSystemTime(Date.now() + 3_600_000);
  vi.advanceTimersToNextTimer();
  expect(FakeSocket.latest.sentOf("ping")).toHaveLength(1);
});

test("retries slow down to a limit, and start afresh after a success", async () => {
  live();
  const waits = [];
  for (let attempt = 0; attempt < 8; attempt++) waits.push(await failOnce());
  expect(waits[0]).toBeLessThanOrEqual(250);
  expect(waits[7]).toBeGreaterThanOrEqual(2000);
  expect(Math.max(...waits)).toBeLessThanOrEqual(4000);
  FakeSocket.latest.say({ type: "snapshot" });
  expect(await failOnce()).toBeLessThanOrEqual(250);
});

test("waking does not wait for the next retry", () => {
  const { socket } = live();
  FakeSocket.latest.hangUp();
  socket.check();
  expect(FakeSocket.all).toHaveLength(2);
});

test("a socket that neither opens nor fails is given up", async () => {
  connect();
  await vi.advanceTimersByTimeAsync(OPENING_MS + 250);
  expect(FakeSocket.all).toHaveLength(2);
});

test.each([
  ["a page's first sockets", "blocked", connect],
  ["later sockets", "reconnecting", live],
])("when HTTP answers and %s do not open, it is %s", async (_, status, begin) => {
  const { socket } = begin();
  for (let attempt = 0; attempt < 5; attempt++) await failOnce();
  expect(socket.status.value).toBe(status);
});

test("in an outage it asks over HTTP, also on waking, and opens a socket only when the server answers", async () => {
  let isUp = false;
  const { socket } = connect({ serverAnswers: async () => isUp });
  FakeSocket.latest.hangUp();
  await vi.advanceTimersByTimeAsync(130_000);
  socket.check();
  await vi.advanceTimersByTimeAsync(0);
  expect([socket.status.value, FakeSocket.all.length]).toEqual(["reconnecting", 1]);
  isUp = true;
  await vi.advanceTimersByTimeAsync(4000);
  expect([socket.status.value, FakeSocket.all.length]).toEqual(["reconnecting", 2]);
  FakeSocket.latest.say({ type: "snapshot" });
  expect(socket.status.value).toBe("live");
});

test("a question that hangs is asked again, and a late answer opens no socket", async () => {
  const questions: ((answers: boolean) => void)[] = [];
  const { socket } = connect({ serverAnswers: () => new Promise((answer) => questions.push(answer)) });
  FakeSocket.latest.hangUp();
  await vi.advanceTimersByTimeAsync(OPENING_MS + 1000);
  expect(questions).toHaveLength(2);
  socket.close();
  for (const answer of questions) answer(true);
  await vi.advanceTimersByTimeAsync(0);
  expect([socket.status.value, FakeSocket.all.length]).toEqual(["closed", 1]);
});

test.each([4403, 4404, 4409])("close code %i is final", (code) => {
  const { socket } = live();
  FakeSocket.latest.hangUp(code);
  socket.check();
  vi.advanceTimersByTime(60_000);
  expect([socket.status.value, FakeSocket.all.length, vi.getTimerCount()]).toEqual(["closed", 1, 0]);
});

test.each([4401, 4429, 4503, 1013])(
  "close code %i is retried, and only 4401 drops the cookie",
  async (code) => {
    const { onUnauthenticated } = live();
    await failOnce(code);
    expect(onUnauthenticated).toHaveBeenCalledTimes(code === 4401 ? 1 : 0);
  },
);
