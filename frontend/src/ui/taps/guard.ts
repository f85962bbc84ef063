/** Stops a tap, click or key before it reaches a control that has just appeared, moved or changed. */

import { toast } from "../feedback/Toast";
import { t } from "../texts/en.ftl";
import { Changes, isRepeat, type Tap } from "./changes";
import { controlAround, controlAt, readControls } from "./controls";

/** How often the controls are read while they slide or scroll. */
const FOLLOW_MS = 100;
const BLINK_MS = 300;

const changes = new Changes<Element>();
/** The last tap that was let through. */
let last: { tap: Tap<Element>; event: Event } | null = null;

export function guardTaps(): void {
  const catchUp = watchControls();
  guardPointer(catchUp);
  guardKeys(catchUp);
}

/** Reads the controls after each frame that changes the page. Returns a function that does not wait for that. */
function watchControls(): () => void {
  const scrollers = new Set<Node>();
  let frame: number | null = null;
  let following = false;

  function read(cause: Tap<Element> | null = null) {
    const scrolled = (control: Element) => [...scrollers].some((scroller) => scroller.contains(control));
    const differs = changes.note(readControls(), performance.now(), cause, scrolled);
    scrollers.clear();
    // A transition that has only begun has not moved anything yet.
    if (differs || frame !== null) follow();
    if (frame !== null) cancelAnimationFrame(frame);
    frame = null;
  }
  function follow() {
    if (following) return;
    following = true;
    setTimeout(() => {
      following = false;
      read();
    }, FOLLOW_MS);
  }
  function readSoon() {
    // In a task after the frame, so that the reading does not hold up its painting.
    frame ??= requestAnimationFrame(() => setTimeout(() => frame === null || read()));
  }

  // Preact draws in a microtask, so what a tap's handler changes is seen before its event has ended.
  new MutationObserver(() => {
    readSoon();
    if (last && last.event.eventPhase !== Event.NONE) read(last.tap);
  }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  addEventListener("resize", readSoon);
  listen("scroll", ({ target }) => {
    scrollers.add(target as Node);
    follow();
  });
  return () => frame === null || read();
}

function guardPointer(catchUp: () => void): void {
  let down: PointerEvent | null = null;
  listen("pointerdown", (event) => (down = event));
  listen("pointercancel", () => (down = null));
  listen("click", (event) => {
    const press = down;
    down = null;
    // A screen reader's click cannot miss its control. It comes without a press, or with a pointer of no size.
    if (!press || press.width === 0 || event.detail === 0) return;
    catchUp();
    const spot = { x: event.clientX, y: event.clientY };
    const tap = { control: controlAround(event.target) ?? controlAt(spot), at: press.timeStamp, spot };
    judge(event, tap, tookThePlace(tap));
  });
}

/** Whether the second half of a double tap finds another control where the first fell, as after a scroll. */
function tookThePlace(tap: Tap<Element>): boolean {
  if (!last || typeof last.tap.spot === "number" || !isRepeat(tap, last.tap)) return false;
  return tap.control !== last.tap.control && tap.control === controlAt(last.tap.spot);
}

function guardKeys(catchUp: () => void): void {
  let otherKeys = 0;
  let steering = false;
  let pressed: Tap<Element> | null = null;
  listen("keyup", () => (steering = false));
  listen("focusin", ({ target }) => {
    const control = controlAround(target);
    if (control && !steering) changes.noteFocus(control, performance.now());
  });
  listen("keydown", (event) => {
    steering = event.key !== "Enter" && event.key !== " ";
    if (steering) return void otherKeys++;
    const control = controlAround(event.target);
    // In a field or in a dialog's text, these keys write and scroll.
    if (control !== event.target) return;
    const clicks = control instanceof HTMLElement;
    const tap = { control, at: event.timeStamp, spot: otherKeys };
    if (event.repeat) {
      if (event.key === "Enter" || !clicks) stop(event);
    } else if (clicks) pressed = tap;
    else {
      catchUp();
      judge(event, tap);
    }
  });
  // An SVG shape acts on the key itself. An HTML control acts on a click, which Space makes as it comes up.
  listen("click", (event) => {
    const tap = pressed;
    pressed = null;
    if (!tap || tap.control !== event.target || event.detail > 0) return;
    catchUp();
    judge(event, tap);
  });
}

function judge(event: Event, tap: Tap<Element>, displaced = false): void {
  if (!displaced && !changes.isTooSoon(tap, last?.tap ?? null)) {
    last = { tap, event };
    return;
  }
  stop(event);
  if (!tap.control?.matches("dialog")) tap.control?.animate({ opacity: [0.35, 1] }, BLINK_MS);
  // No toast for the second half of a double tap, since the first half took effect.
  if (!isRepeat(tap, last?.tap ?? null)) toast(t("justChanged"));
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
) {
  addEventListener(type, listener, { capture: true });
}
