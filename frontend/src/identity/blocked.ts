/** Whom the player has blocked. `account.ts` keeps it current. */

import { signal } from "@preact/signals";

/** Joined by commas, so that an equal list draws nothing again. */
const blockedIds = signal("");

export function setBlocked(players: string[]): void {
  blockedIds.value = players.join();
}

export function isBlocked(player: string | null | undefined): boolean {
  return Boolean(player) && blockedIds.value.split(",").includes(player ?? "");
}
