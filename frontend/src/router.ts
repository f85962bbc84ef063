/** The address as signals, and navigation without a page load. */

import { batch, signal } from "@preact/signals";
import { appUrl, pathInApp } from "./net/addresses";

/** Punctuation, escaped or not, that a messenger has taken for the end of a link. None of ours ends in any. */
const GLUED = /(?:%[0-9a-f]{2}|[^\w/%-])+$/i;

function dropGluedPunctuation(): void {
  const parts = [pathInApp(location), location.search, location.hash];
  const address = parts.map((part) => part.replace(GLUED, "")).join("");
  if (address !== parts.join("")) history.replaceState(history.state, "", appUrl(address));
}

dropGluedPunctuation();

/** The present page's path below the app's root. */
export const path = signal(pathInApp(location));
/** The present query string. */
export const query = signal(new URLSearchParams(location.search));

/** What follows the # in the address. */
export const fragment = signal(location.hash.slice(1));

function follow(): void {
  dropGluedPunctuation();
  batch(() => {
    path.value = pathInApp(location);
    query.value = new URLSearchParams(location.search);
    fragment.value = location.hash.slice(1);
  });
}

addEventListener("popstate", follow);

export function navigate(to: string, { replace = false, state = null as unknown } = {}): void {
  history[replace ? "replaceState" : "pushState"](state, "", appUrl(to));
  follow();
  scrollTo(0, 0);
}
