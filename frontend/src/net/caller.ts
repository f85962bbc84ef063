/** The player that this page's requests name. All tabs share one cookie, which may by now be someone else's. */

import { signal } from "@preact/signals";
import type { Person } from "./types.gen";

/** The player whom the page shows. `identity/me.ts` keeps it current. */
export const caller = signal<Person | null>(null);

/** The id to send with a request. The server refuses the request if the cookie belongs to another player. */
export function callerId(): string {
  return caller.peek()?.id ?? "none";
}
