/** Tracks which parts of the frame are shown, and moves the focus to one of them. */

import { type Signal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { announceTopLine } from "../announcements";

/** What a phone shows. A wide screen shows all three. */
export type Tab = "board" | "players" | "log";

/** Where the frame shows all its parts at once. */
export const WIDE = "(width >= 860px)";

/** The ids of the frame's parts, in the order of their shortcuts. */
export const PARTS = ["top-line", "board", "board-text", "players", "log"] as const;
type Part = (typeof PARTS)[number];

/** What the frame shows of its parts. */
export type Layout = { tab: Signal<Tab>; textShown: Signal<boolean> };

export function useLayout(): Layout {
  return useMemo(() => ({ tab: signal<Tab>("board"), textShown: signal(false) }), []);
}

export function goTo(part: Part, { tab, textShown }: Layout): void {
  if (part === "top-line") announceTopLine();
  else {
    tab.value = part === "board-text" ? "board" : part;
    textShown.value = part === "board-text";
  }
  // Wait until the part is drawn. If the result or the review covers the board, that gets the focus instead.
  setTimeout(() =>
    document.querySelector<HTMLElement>(`#${part}:not([inert]), #${part}[inert] + *`)?.focus(),
  );
}

/** The properties of a button that shows one of a phone's tabs. */
export function tabButton({ tab }: Layout, target: Tab) {
  const onClick = () => (tab.value = target);
  return { tone: "quiet", class: "tab", "aria-pressed": tab.value === target, onClick } as const;
}
