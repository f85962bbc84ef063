/** Opens and closes a replay by changing the page's address. The replay itself is loaded when it is first opened. */

import { batch, computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { appUrl } from "../../net/addresses";
import type { Perspective } from "../../net/api";
import { navigate, path, query } from "../../router";
import { isReviewing, reviewPath } from "../review/address";

/** A note about one position, shown under the board. The scene gets `suggested` as `play.suggested`. */
type Remark = { at: number; note: ComponentChildren; suggested?: unknown };

const OVER_THE_TABLE = "replay over its table";

export const isReplaying = computed(() => query.value.has("at"));
export const remark = signal<Remark | null>(null);

/** True while the replay plays the moves that the viewer has missed. It closes by itself after the last. */
export const catchingUp = signal(false);

/** Any version before the start opens the replay at the start. */
export function replayPath(code: string, at = 0, perspective: Perspective | null = null): string {
  return `t/${code}?at=${at}${perspective === null ? "" : `&seat=${perspective}`}${isReviewing.peek() ? "&review" : ""}`;
}

type Opening = { at?: number; perspective?: Perspective };

/** However long it is browsed, a replay is one entry in the browser's history. */
export function openReplay(code: string, { at = 0, perspective }: Opening = {}): void {
  const replace = isReplaying.peek();
  const state = replace ? history.state : path.peek().startsWith("t/") ? OVER_THE_TABLE : null;
  batch(() => {
    remark.value = null;
    navigate(replayPath(code, at, perspective), { replace, state });
  });
}

export function showMissed(code: string, after: number): void {
  catchingUp.value = true;
  openReplay(code, { at: after });
}

/** Keeps the address bar at the position shown, without telling the router. */
export function replaceAddress(to: string): void {
  if (isReplaying.peek()) history.replaceState(history.state, "", appUrl(to));
}

export function closeReplay(code: string): void {
  if (history.state === OVER_THE_TABLE) history.back();
  else navigate(isReviewing.peek() ? reviewPath(code) : `t/${code}`, { replace: true });
}
