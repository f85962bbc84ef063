/** Zoom for a map inside a scrolling box. Panning is the browser's own scrolling, with its momentum. */

import { scrollBehaviour } from "../../../../ui/motion";
import { between, distance, type Point } from "../../../../ui/pieces/points";
import type { Box } from "../geometry";

/** Scales are in pixels for each unit of the map. Below this one, names are too small to read. */
const FAR = 0.45;
const NARROW = 860;
const LARGEST = 1.8;
/** Below this scale the pieces stop shrinking with the map, up to a point. */
const PIECE_SCALE = 0.76;
const DRAG_PIXELS = 5;
const REVEAL_MARGIN = 50;

export type Camera = ReturnType<typeof mountCamera>;

/** It opens on the whole map. In a narrow box that is only `cities`, without the room that `bounds` leaves for a card. */
export function mountCamera(box: HTMLElement, map: SVGSVGElement, bounds: Box, cities: Box) {
  let wanted = 0;
  let scale = 1;

  function whole(): number {
    const shown = box.clientWidth < NARROW ? cities : bounds;
    // On an upright phone a card takes room from the map, which then scrolls and keeps its size.
    const height = innerHeight > innerWidth ? innerHeight / 2 : box.clientHeight;
    return Math.min(box.clientWidth / shown.width, height / shown.height);
  }

  const toScreen = (point: Point) =>
    DOMPoint.fromPoint(point).matrixTransform(map.getScreenCTM() ?? undefined);
  const toMap = (point: Point) => DOMPoint.fromPoint(point).matrixTransform(map.getScreenCTM()?.inverse());

  function centre(): Point {
    const { left, top, width, height } = box.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  function resize() {
    scale = Math.max(whole(), Math.min(wanted, LARGEST));
    map.style.width = `${Math.floor(bounds.width * scale)}px`;
    map.style.height = `${Math.floor(bounds.height * scale)}px`;
    map.style.setProperty(
      "--piece",
      Math.min(Math.max(PIECE_SCALE / scale, 1), scale < FAR ? 1.4 : 1.22).toFixed(2),
    );
    map.classList.toggle("far", scale < FAR);
    if (scale === whole()) centreOn({ x: cities.x + cities.width / 2, y: cities.y + cities.height / 2 });
  }

  /** Zooms so that what was under the screen point `from` ends up under `to`. */
  function zoom(factor: number, from = centre(), to = from) {
    const held = toMap(from);
    wanted = scale * factor;
    resize();
    const now = toScreen(held);
    box.scrollBy(now.x - to.x, now.y - to.y);
  }

  /** Scrolls just far enough to show the points. If they don't all fit, the first ones win. */
  function reveal(points: Point[]) {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const shift = { x: 0, y: 0 };
    for (const { x, y } of points.map(toScreen).reverse()) {
      shift.x = Math.min(Math.max(shift.x, x - right + REVEAL_MARGIN), x - left - REVEAL_MARGIN);
      shift.y = Math.min(Math.max(shift.y, y - bottom + REVEAL_MARGIN), y - top - REVEAL_MARGIN);
    }
    box.scrollBy({ left: scale === whole() ? 0 : shift.x, top: shift.y, behavior: scrollBehaviour() });
  }

  function centreOn(point: Point) {
    const { x, y } = toScreen(point);
    box.scrollBy(x - centre().x, y - centre().y);
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  followPinch(box, zoom, options);
  followDrag(box, options);
  box.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const step = Math.max(-40, Math.min(event.deltaY, 40));
      zoom(Math.exp(step / -200), { x: event.clientX, y: event.clientY });
    },
    options,
  );
  const observer = new ResizeObserver(resize);
  observer.observe(box);
  resize();

  return {
    zoom,
    reveal,
    toScreen,
    unmount() {
      listening.abort();
      observer.disconnect();
    },
  };
}

type Zoom = (factor: number, from: Point, to: Point) => void;

function followPinch(box: HTMLElement, zoom: Zoom, options: AddEventListenerOptions) {
  let last: { middle: Point; span: number } | undefined;
  function follow(event: TouchEvent) {
    const [one, two] = Array.from(event.touches, (touch) => ({ x: touch.clientX, y: touch.clientY }));
    const now = one && two && { middle: between(one, two), span: distance(one, two) };
    if (now && event.cancelable) event.preventDefault();
    if (now && last?.span) zoom(now.span / last.span, last.middle, now.middle);
    last = now;
  }
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) {
    box.addEventListener(type, follow, options);
  }
}

/** Lets a mouse scroll the map by dragging, which browsers offer only to a finger. */
function followDrag(box: HTMLElement, options: AddEventListenerOptions) {
  let start: Point | undefined;
  box.addEventListener(
    "pointerdown",
    ({ pointerType, clientX: x, clientY: y }) => {
      start = pointerType === "mouse" ? { x, y } : undefined;
    },
    options,
  );
  box.addEventListener(
    "pointermove",
    ({ buttons, pointerId, clientX: x, clientY: y }) => {
      if (buttons !== 1) start = undefined;
      if (!start || !(box.hasPointerCapture(pointerId) || distance(start, { x, y }) > DRAG_PIXELS)) return;
      // Capturing the pointer also keeps the drag from ending as a click on a city.
      box.setPointerCapture(pointerId);
      box.scrollBy(start.x - x, start.y - y);
      start = { x, y };
    },
    options,
  );
}
