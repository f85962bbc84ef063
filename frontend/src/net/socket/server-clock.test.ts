import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ServerClock } from "./server-clock";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("it ticks once a second while it is shown, heeds the server and not the time of day, and then rests", () => {
  const clock = new ServerClock();
  const shown: number[] = [];
  clock.set(10_400);
  const stop = clock.now.subscribe((now) => shown.push(now));
  vi.setSystemTime(Date.now() + 3_600_000);
  vi.advanceTimersByTime(2000);
  clock.set(90_500);
  expect(shown).toEqual([11_000, 12_000, 13_000, 91_000]);
  stop();
  expect(vi.getTimerCount()).toBe(0);
});
