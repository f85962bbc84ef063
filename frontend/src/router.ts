import { signal } from "@preact/signals";
import { appUrl, pathInApp } from "./net/addresses";

/** The present page's path below the app's root. */
export const path = signal(pathInApp(location));

addEventListener("popstate", () => {
  path.value = pathInApp(location);
});

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", appUrl(to));
  path.value = to;
  scrollTo(0, 0);
}
