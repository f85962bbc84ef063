import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Entry } from "../../net/event-log";

const NEAR_THE_END_PX = 40;

export type Following = ReturnType<typeof useFollowing>;

/**
 * Keeps the newest line in view, unless the reader has scrolled back; then it keeps their place.
 * The box is a reversed column, whose `scrollTop` is 0 at the end and negative before it. So no change of its size
 * can pass for scrolling.
 */
export function useFollowing(entries: readonly Entry[]) {
  const scroller = useRef<HTMLDivElement>(null);
  const following = useSignal(true);
  const before = useRef({ newest: 0, height: 0 });

  function toEnd() {
    following.value = true;
    scroller.current?.scrollTo(0, 0);
  }

  function onScroll() {
    following.value = (scroller.current?.scrollTop ?? 0) > -NEAR_THE_END_PX;
  }

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    const newest = entries.at(-1)?.version ?? 0;
    if (newest !== before.current.newest) {
      // Scrolling is reported a frame late.
      onScroll();
      if (following.peek()) toEnd();
      else box.scrollTop -= box.scrollHeight - before.current.height;
    }
    before.current = { newest, height: box.scrollHeight };
  });

  return { scroller, atEnd: following.value, onScroll, toEnd };
}
