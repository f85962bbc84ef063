/** Sizes and positions the marks and emblems on the chart of chances. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Decision, Review } from "../../net/types.gen";
import type { Point } from "../../ui/pieces/points";

const MARK_PX = 24;

/** How large a mark is, in percent of the plot. */
export function useMarkSize() {
  const plot = useRef<HTMLDivElement>(null);
  const size = useSignal<Point>({ x: 0, y: 0 });
  useLayoutEffect(() => {
    const box = plot.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      size.value = { x: (100 * MARK_PX) / box.clientWidth, y: (100 * MARK_PX) / box.clientHeight };
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return { plot, size: size.value };
}

/** The point at which a decision is marked. */
export function indexOf({ course }: Review, { version }: Decision): number {
  return Math.max(
    0,
    course.findLastIndex((outlook) => outlook.version <= version),
  );
}

/** Where a seat's emblem goes: clear of the marks, and as far from the other lines as can be. */
export function clearestPoint(review: Review, seat: number, size: Point): number {
  const { course, decisions } = review;
  const marks = decisions.map((each) => indexOf(review, each));
  const room = course.map(({ chances }, index) => {
    const gaps = chances.toSpliced(seat, 1).map((other) => Math.abs(other - (chances[seat] ?? 0)));
    return marks.some((mark) => Math.abs(mark - index) < (course.length * size.x) / 100)
      ? -1
      : Math.min(...gaps);
  });
  return room.lastIndexOf(Math.max(...room));
}
