/** Tooltips: `tip(content)` attaches one to an element, and `TipLayer` shows it. */

import { computePosition, flip, offset, shift } from "@floating-ui/dom";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./tip.css";

const HOVER_MS = 300;
const LONG_PRESS_MS = 450;
const MARGIN = 8;
const middleware = [offset(MARGIN), shift({ padding: MARGIN }), flip({ padding: MARGIN, crossAxis: false })];

const shown = signal<{ anchor: Element; content: ComponentChildren } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

function hide() {
  clearTimeout(timer);
  shown.value = null;
}

function show(anchor: Element, content: ComponentChildren, delay: number) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (anchor.isConnected) shown.value = { anchor, content };
  }, delay);
}

/** Spread onto an HTML or SVG element, which then explains itself on hover, focus or long press. */
export function tip(content: ComponentChildren) {
  return {
    onPointerEnter(event: PointerEvent) {
      show(event.currentTarget as Element, content, event.pointerType === "touch" ? LONG_PRESS_MS : HOVER_MS);
    },
    onPointerLeave: hide,
    onPointerUp: hide,
    ontipfocus(event: Event) {
      if ((event.target as Element).matches(":focus-visible"))
        show(event.currentTarget as Element, content, 0);
    },
    ontipblur: hide,
    onContextMenu(event: Event) {
      if (shown.value) event.preventDefault();
    },
  };
}

/** Spread onto a picture or piece, to give it a text both as its tooltip and as its accessible name. */
export function explained(text: string) {
  return { role: "img" as const, "aria-label": text, ...tip(text) };
}

/** Repeats focus events under other names, because Chromium makes a Tab stop of any SVG shape that listens for focus. */
function relayFocus(): () => void {
  const relays = new AbortController();
  for (const [type, relayed] of Object.entries({ focusin: "tipfocus", focusout: "tipblur" })) {
    const relay = ({ target }: Event) => target?.dispatchEvent(new Event(relayed, { bubbles: true }));
    addEventListener(type, relay, { signal: relays.signal });
  }
  return () => relays.abort();
}

export function TipLayer() {
  useLayoutEffect(relayFocus, []);
  const ref = useRef<HTMLDivElement>(null);
  const current = shown.value;
  useLayoutEffect(() => {
    const bubble = ref.current;
    if (!bubble || !current) return;
    // As a popover it also lies above an open dialog.
    bubble.showPopover?.();
    void computePosition(current.anchor, bubble, { placement: "top", strategy: "fixed", middleware }).then(
      ({ x, y }) => Object.assign(bubble.style, { left: `${x}px`, top: `${y}px` }),
    );
    const dismissals = new AbortController();
    for (const type of ["keydown", "pointerdown", "wheel"]) {
      addEventListener(type, hide, { capture: true, signal: dismissals.signal });
    }
    // The content was taken when the tip opened. An element that is named anew has changed since.
    const renaming = new MutationObserver(hide);
    renaming.observe(current.anchor, { attributeFilter: ["aria-label"] });
    return () => {
      dismissals.abort();
      renaming.disconnect();
    };
  }, [current]);
  if (!current) return null;
  return (
    <div ref={ref} class="tip" role="tooltip" popover="manual">
      {current.content}
    </div>
  );
}
