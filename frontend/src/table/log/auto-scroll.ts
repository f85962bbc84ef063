import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Entry } from "../../net/feed/entries";

const NEAR_THE_END_PX = 40;

export type AutoScroll = ReturnType<typeof useAutoScroll>;

/**
 * Keeps the newest line in view, unless the reader has scrolled back; then it keeps their place, whichever lines
 * come or go. The box is a reversed column, whose `scrollTop` is 0 at the end and negative before it. So no change
 * of its size can pass for scrolling.
 */
export function useAutoScroll(entries: readonly Entry[]) {
  const scroller = useRef<HTMLDivElement>(null);
  const following = useSignal(true);
  const drawn = useRef(entries);

  function toEnd() {
    following.value = true;
    scroller.current?.scrollTo(0, 0);
  }

  function onScroll() {
    following.value = isAtEnd(scroller.current);
  }

  // Measured while the old lines are still drawn. `following` would not do: scrolling is reported a frame late.
  const old = entries === drawn.current ? null : scroller.current;
  const places = old && !isAtEnd(old) ? placesIn(old) : null;
  // Scrolling forces another layout, and a box that is at its very end stays there by itself.
  const staysAtEnd = old?.scrollTop === 0;
  useLayoutEffect(() => {
    const grew = entries.at(-1)?.version !== drawn.current.at(-1)?.version;
    drawn.current = entries;
    const box = scroller.current;
    const kept = places?.find(({ line }) => line.isConnected);
    if (box && kept) box.scrollTop += topWithin(box, kept.line) - kept.top;
    else if (grew && !staysAtEnd) toEnd();
  });

  return { scroller, atEnd: following.value, onScroll, toEnd };
}

function isAtEnd(box: HTMLElement | null): boolean {
  return (box?.scrollTop ?? 0) > -NEAR_THE_END_PX;
}

/** The entries from the first one in view on. */
function placesIn(box: HTMLElement): { line: Element; top: number }[] {
  return [...box.querySelectorAll(".log-entry:not(:empty)")]
    .map((line) => ({ line, top: topWithin(box, line) }))
    .filter(({ line, top }) => top + line.clientHeight > 0);
}

function topWithin(box: Element, line: Element): number {
  return line.getBoundingClientRect().top - box.getBoundingClientRect().top;
}
