/** Two ways to have a screen reader say a text on the page again when it changes. */

import { announce, wordsOf } from "./Announcer";

/**
 * Spread onto one plain sentence. `role="status"` would do the same, but Orca takes that for a window's status bar,
 * and skips its text when reading the page.
 */
export const LIVE = { "aria-live": "polite", "aria-atomic": true } as const;

/**
 * A `ref` for anything longer, or with icons, which is also said when it appears. In a live region, Orca would leave
 * out the icons, and say all of it once for each part that has changed.
 */
export function announceChanges(text: Element | null): void {
  if (!text) return;
  let said: string[] = [];
  const speak = () => {
    const parts = (text.matches("p") ? [text] : [...text.querySelectorAll("h2, p, li")]).map(wordsOf);
    if (parts.join() !== said.join()) for (const part of parts) announce(part);
    said = parts;
  };
  queueMicrotask(speak);
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["aria-label"] };
  new MutationObserver(speak).observe(text, changes);
}
