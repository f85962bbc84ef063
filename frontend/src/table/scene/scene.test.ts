import { signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import type { GameTypes, Play, Previewed, Scene } from "../game";
import { followEvents } from "./events";
import { openScene, type PlaySource } from "./lifetime";
import { fetchPreview } from "./previews";

afterEach(() => vi.useRealTimers());

/** Opens a scene that runs `setUp`, at a table whose events and jumps the test sends. */
function open<T>(setUp: (play: Play) => T) {
  const [events, jumps] = [signal<unknown[]>([]), signal(0)];
  const source: Pick<PlaySource, "onEvents" | "onJump"> = {
    onEvents: (listener) => events.subscribe((each) => each.length && listener(each)),
    onJump: (listener) => jumps.subscribe((count) => count && listener()),
  };
  let made!: T;
  function createScene(play: Play) {
    made = setUp(play);
    return {} as Scene;
  }
  const { close } = openScene({ createScene }, source as PlaySource);
  return { made, close, send: (...sent: unknown[]) => (events.value = sent), jump: () => jumps.value++ };
}

const countEvents = (play: Play) => followEvents(play, 0, (count, events) => count + events.length);

test("what follows events builds up move by move, and starts again after a jump", () => {
  const { made: count, send, jump } = open(countEvents);
  send("rolled", "placed");
  send("rolled");
  expect(count.value).toBe(3);
  jump();
  expect(count.value).toBe(0);
});

test("a closed scene hears neither events nor jumps", () => {
  const { made: count, send, jump, close } = open(countEvents);
  send("rolled");
  close();
  send("placed");
  jump();
  expect(count.value).toBe(1);
});

test("closing a scene stops what it registered", () => {
  const stop = vi.fn();
  const { close } = open((play) => play.onClose(stop, stop));
  expect(stop).not.toHaveBeenCalled();
  close();
  expect(stop).toHaveBeenCalledTimes(2);
});

const echo = () => vi.fn(async (preview: unknown): Promise<Previewed<GameTypes>> => ({ ok: true, preview }));

test("the answer to a cancelled preview is dropped", async () => {
  const [preview, onAnswer] = [echo(), vi.fn()];
  fetchPreview({ preview }, "earlier", onAnswer)();
  fetchPreview({ preview }, "later", onAnswer);
  expect(preview).toHaveBeenCalledTimes(2);
  await vi.waitFor(() => expect(onAnswer.mock.calls).toEqual([[{ ok: true, preview: "later" }]]));
});

test("a preview that is cancelled during its delay is never asked for", async () => {
  vi.useFakeTimers();
  const preview = echo();
  const cancel = fetchPreview({ preview }, "earlier", vi.fn(), 150);
  await vi.advanceTimersByTimeAsync(100);
  cancel();
  fetchPreview({ preview }, "later", vi.fn(), 150);
  await vi.advanceTimersByTimeAsync(150);
  expect(preview.mock.calls).toEqual([["later"]]);
});
