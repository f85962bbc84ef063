/** Draws the pieces that are in the air, above the whole frame. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { find, flights, type Launched } from "./animator";
import "./flights.css";

/** A piece takes the size of the places at its ends, within these shares of its own. */
const [SMALLEST, LARGEST] = [0.3, 1.5];

export function FlightLayer() {
  const layer = useRef<HTMLDivElement>(null);
  const inTheAir = flights.value;
  useLayoutEffect(() => {
    if (inTheAir.length === 0) return;
    let animations: Animation[] = [];
    // Just before the frame is painted, when every part of the new position has been drawn.
    const frame = requestAnimationFrame(() => {
      const pieces = [...(layer.current?.children ?? [])];
      const routes = inTheAir.map((flight, index) => routeOf(flight, pieces[index] as HTMLElement));
      animations = routes.flatMap((start) => start());
      void Promise.allSettled(animations.map(({ finished }) => finished)).then(() => {
        if (flights.peek() === inTheAir) flights.value = [];
      });
    });
    return () => {
      cancelAnimationFrame(frame);
      for (const animation of animations) animation.cancel();
    };
  }, [inTheAir]);
  return (
    <div ref={layer} class="flights" aria-hidden="true">
      {inTheAir.map(({ key, piece }) => (
        <div key={key}>{piece}</div>
      ))}
    </div>
  );
}

/** Measures a flight, and returns what starts it. All are measured before any starts, which saves layouts. */
function routeOf(
  { start, to, fills, turns = 0, delay, duration }: Launched,
  piece: HTMLElement,
): () => Animation[] {
  const goal = find(to);
  if (!goal) return () => [];
  const [width, height] = [piece.offsetWidth, piece.offsetHeight];
  const lands = fills && goal.isFirst;
  const at = (box: DOMRect, most: number) => ({
    x: box.x + (box.width - width) / 2,
    y: box.y + (box.height - height) / 2,
    size: Math.max(SMALLEST, Math.min(most, box.width / width, box.height / height)),
  });
  const [from, end] = [at(start, fills ? LARGEST : 1), at(goal.box, lands ? LARGEST : 1)];
  const rise = Math.min(50, Math.hypot(end.x - from.x, end.y - from.y) / 6);
  const keyframes = [0, 0.25, 0.5, 0.75, 1].map((share) => {
    const arc = 4 * share * (1 - share);
    const mix = (part: keyof typeof from) => from[part] + (end[part] - from[part]) * share;
    const size = mix("size") + arc * Math.max(0.1, 1 - mix("size")) * 0.5;
    return {
      transform: `translate(${mix("x")}px, ${mix("y") - arc * rise}px) rotate(${turns * share}turn) scale(${size})`,
      opacity: share === 1 && !lands ? 0.4 : 1,
    };
  });
  return () => [
    piece.animate(keyframes, {
      delay,
      duration,
      easing: "cubic-bezier(0.4, 0, 0.3, 1)",
      fill: "backwards",
    }),
    ...(lands ? [goal.element.animate({ opacity: [0, 0] }, delay + duration)] : []),
  ];
}
