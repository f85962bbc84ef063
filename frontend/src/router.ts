/** The address as signals, and navigation without a page load. */

import { batch, signal } from "@preact/signals";
import { appUrl, pathInApp } from "./net/addresses";

/** The present page's path below the app's root. */
export const path = signal(pathInApp(location));
/** The present query string. */
export const query = signal(new URLSearchParams(location.search));

function follow(): void {
  batch(() => {
    path.value = pathInApp(location);
    query.value = new URLSearchParams(location.search);
  });
}

addEventListener("popstate", follow);

export function navigate(to: string, { replace = false, state = null as unknown } = {}): void {
  history[replace ? "replaceState" : "pushState"](state, "", appUrl(to));
  follow();
  scrollTo(0, 0);
}
