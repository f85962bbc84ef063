import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Entry } from "../../net/event-log";

const NEAR_THE_END_PX = 40;

export type Following = ReturnType<typeof useFollowing>;

/** Keeps the newest line in view, unless the reader has scrolled back; then it keeps their place. */
export function useFollowing(entries: readonly Entry[]) {
  const scroller = useRef<HTMLDivElement>(null);
  const following = useSignal(true);
  const before = useRef({ oldest: 0, height: 0, top: 0 });

  function toEnd() {
    following.value = true;
    scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  }

  function onScroll() {
    if (!scroller.current) return;
    const { scrollTop, scrollHeight, clientHeight } = scroller.current;
    // Growing content or a shrinking box also leaves the end; only scrolling up means to.
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX) following.value = true;
    else if (scrollTop < before.current.top) following.value = false;
    before.current.top = scrollTop;
  }

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    // Scrolling is reported a frame late, and a redraw within that frame must not undo it.
    if (box.scrollTop < before.current.top) onScroll();
    const oldest = entries[0]?.version ?? 0;
    if (following.peek()) toEnd();
    else if (oldest < before.current.oldest) box.scrollTop += box.scrollHeight - before.current.height;
    before.current = { oldest, height: box.scrollHeight, top: box.scrollTop };
  });

  useEffect(() => {
    const observer = new ResizeObserver(() => following.peek() && toEnd());
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  return { scroller, atEnd: following.value, onScroll, toEnd };
}
