/** Whom this page's requests are for. All tabs share one cookie, so the cookie alone cannot say. */

import { signal } from "@preact/signals";
import type { Person } from "./types.gen";

/** The player whom the page shows. `identity/me.ts` keeps it current. */
export const caller = signal<Person | null>(null);

/** The server refuses a request that names this, if the cookie has become someone else's. */
export function callerId(): string {
  return caller.peek()?.id ?? "none";
}
