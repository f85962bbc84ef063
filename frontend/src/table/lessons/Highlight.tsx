/** Highlights the parts of the board that a lesson is about. */

import { useSignal } from "@preact/signals";
import { useEffect, useId, useLayoutEffect } from "preact/hooks";
import { scrollBehaviour } from "../../ui/motion";

type Box = { x: number; y: number; width: number; height: number };

const MARGIN = 3;
/** Positions are polled, because a board can also move without any DOM event. */
const LOOK_AGAIN_MS = 150;

/** Whether these parts lie under something that the board has put over itself, such as a fight. */
export function useCovered(at: string | undefined): boolean {
  const covered = useSignal(false);
  useLayoutEffect(() => {
    function look() {
      const parts = at ? partsAt(at) : [];
      covered.value = parts.length > 0 && parts.every((part) => part.closest("[inert]"));
    }
    look();
    if (!at) return;
    const observer = new MutationObserver(look);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["inert"] });
    return () => observer.disconnect();
  }, [at]);
  return covered.value;
}

/** Draws a ring around each element that matches `at`, scrolls to them, and dims the rest of the board. */
export function Highlight({ at, position }: { at: string; position: unknown }) {
  const mask = useId();
  const seen = useSignal<{ boxes: Box[]; stage: Box | null }>({ boxes: [], stage: null });
  useEffect(() => {
    function measure() {
      const stage = document.querySelector(".stage");
      const found = {
        boxes: partsAt(at).flatMap((part) => inSight(part) ?? []),
        stage: stage && inSight(stage, 0),
      };
      if (JSON.stringify(found) !== JSON.stringify(seen.peek())) seen.value = found;
    }
    measure();
    const timer = setInterval(measure, LOOK_AGAIN_MS);
    addEventListener("scroll", measure, true);
    return () => {
      clearInterval(timer);
      removeEventListener("scroll", measure, true);
    };
  }, [at]);

  // After the board has done its own scrolling for each new position.
  useEffect(() => {
    const scrolling = setTimeout(() => bringIntoSight(partsAt(at)), LOOK_AGAIN_MS);
    return () => clearTimeout(scrolling);
  }, [at, position]);
  // What there is to decide is at the top of a board that scrolls.
  useEffect(() => () => document.querySelector(".board")?.scrollTo({ top: 0 }), [at]);

  const { boxes, stage } = seen.value;
  const shade = boxes.length > 0 && stage;
  return (
    <svg class="guide-pointer" aria-hidden="true">
      {shade && (
        <>
          <mask id={mask}>
            <rect {...shade} fill="white" />
            {boxes.map((box, index) => (
              <rect key={index} {...box} rx={8} fill="black" />
            ))}
          </mask>
          <rect class="guide-shade" {...shade} mask={`url(#${mask})`} />
        </>
      )}
      {boxes.map((box, index) => (
        <g key={index} class="guide-ring">
          <rect {...box} rx={8} />
          <rect {...box} rx={8} />
        </g>
      ))}
    </svg>
  );
}

function partsAt(selector: string): Element[] {
  return [...document.querySelectorAll(selector)].filter(
    (part) => part.getClientRects().length > 0 && getComputedStyle(part).visibility === "visible",
  );
}

/** Whether an element is scrolled away, or under something that sticks to the board's edge. */
function isHidden(part: Element): boolean {
  const { x, width, top, bottom } = part.getBoundingClientRect();
  return [top + MARGIN, bottom - MARGIN].some(
    (y) => !part.contains(document.elementFromPoint(x + width / 2, y)),
  );
}

function bringIntoSight(parts: Element[]): void {
  const hidden = parts.filter(isHidden);
  if (2 * hidden.length < parts.length) return;
  hidden[0]?.scrollIntoView({ block: "nearest", inline: "center", behavior: scrollBehaviour() });
}

/** The visible rectangle of an element, after clipping by the boxes around it. */
function inSight(part: Element, margin = MARGIN): Box | null {
  const own = part.getBoundingClientRect();
  if (own.width === 0 || own.height === 0) return null;
  const limits = [
    new DOMRect(own.x - margin, own.y - margin, own.width + 2 * margin, own.height + 2 * margin),
  ];
  for (let around = part.parentElement; around; around = around.parentElement) {
    if (getComputedStyle(around).overflow !== "visible") limits.push(around.getBoundingClientRect());
  }
  const [x, y] = [Math.max(...limits.map(({ left }) => left)), Math.max(...limits.map(({ top }) => top))];
  const width = Math.min(...limits.map(({ right }) => right)) - x;
  const height = Math.min(...limits.map(({ bottom }) => bottom)) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}
