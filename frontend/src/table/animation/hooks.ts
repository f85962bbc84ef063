/** Connects a scene, and the live table's feed, to the animator. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import type { TableFeed } from "../../net/feed/table-feed";
import type { Scene } from "../game";
import type { PlaySource } from "../scene/lifetime";
import { Animator } from "./animator";
import { PatchQueue } from "./patch-queue";

/** Plays each move's cues, at the live table and in a replay. */
export function useAnimator(play: PlaySource, scene: Scene): Animator {
  const animator = useMemo(() => new Animator(), [scene]);
  useLayoutEffect(() => {
    const stops = [
      play.onStep((step) => animator.play(scene.cues?.(step) ?? [])),
      play.onJump(() => animator.skip()),
    ];
    return () => {
      for (const stop of stops) stop();
      animator.skip();
    };
  }, [animator]);
  return animator;
}

/** Makes the feed wait for the animator. A tap on the board, Escape, or leaving the tab catches up at once. */
export function usePatchQueue(feed: TableFeed, animator: Animator): PatchQueue {
  const queue = useMemo(() => new PatchQueue((message) => feed.receive(message), animator), [animator]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    function catchUp() {
      queue.skip();
      animator.skip();
    }
    const { signal } = listening;
    document.addEventListener("visibilitychange", catchUp, { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && catchUp(), { signal });
    addEventListener("click", ({ target }) => (target as Element).closest(".stage") && catchUp(), { signal });
    feed.gate = (message) => queue.receive(message);
    return () => {
      listening.abort();
      feed.gate = null;
      queue.flush();
    };
  }, [queue]);
  return queue;
}
