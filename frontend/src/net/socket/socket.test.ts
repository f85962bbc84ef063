import { expect, test, vi } from "vitest";
import { FakeSocket } from "./fake-socket";
import { GIVE_UP_MS, HEARTBEAT_MS, LiveSocket, OPENING_MS, SLOW_REPLY_MS } from "./socket";

FakeSocket.install();

function connect(serverAnswers = async () => false) {
  const onUnauthenticated = vi.fn();
  const socket = new LiveSocket({
    url: () => "ws://table",
    onMessage() {},
    onUnauthenticated,
    serverAnswers,
  });
  return { socket, onUnauthenticated };
}

function live() {
  const connection = connect();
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

test("a socket that answers its pings is kept", () => {
  const { socket } = live();
  for (let beat = 1; beat <= 5; beat++) {
    vi.advanceTimersByTime(HEARTBEAT_MS);
    expect(FakeSocket.latest.sentOf("ping")).toHaveLength(beat);
    FakeSocket.latest.say({ type: "pong" });
  }
  expect([socket.status.value, FakeSocket.all.length]).toEqual(["live", 1]);
});

test("silence is first admitted, and then ends the socket", () => {
  const { socket } = live();
  socket.check();
  vi.advanceTimersByTime(SLOW_REPLY_MS);
  expect([socket.status.value, FakeSocket.all.length]).toEqual(["reconnecting", 1]);
  vi.advanceTimersByTime(GIVE_UP_MS - SLOW_REPLY_MS);
  expect(FakeSocket.all.map((each) => each.readyState)).toEqual([FakeSocket.CLOSED, FakeSocket.CONNECTING]);
});

test("someone who is looking learns of a silent death within two seconds", () => {
  const setup = { onMessage() {}, onUnauthenticated() {}, serverAnswers: async () => false };
  const socket = new LiveSocket({ url: () => "ws://table", ...setup, isLooking: () => true });
  FakeSocket.latest.say({ type: "snapshot" });
  vi.advanceTimersByTime(2000);
  expect(socket.status.value).toBe("reconnecting");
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
  [true, "blocked"],
  [false, "reconnecting"],
])("when no socket opens and HTTP answering is %s, it is %s", async (answers, status) => {
  const { socket } = connect(async () => answers);
  for (let attempt = 0; attempt < 4; attempt++) await failOnce();
  expect(socket.status.value).toBe(status);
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
