/** The player's invitations, kept current, and going to a table at which a club has seated them. */

import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { gameEntry } from "../games/registry";
import { myId } from "../identity/me";
import { api } from "../net/api";
import { invitationChanges } from "../net/news";
import { problemOf } from "../net/refusal";
import type { Invitation } from "../net/types.gen";
import { navigate } from "../router";

const fetched = signal<{ player: string; list: Invitation[] } | null>(null);
let lastAsked = 0;
/** How many parts of the page say that the player is free to be taken to a table. */
let idleParts = 0;

export const invitations = computed(() => (fetched.value?.player === myId.value ? fetched.value.list : []));

/** A failure changes nothing. */
export async function refreshInvitations(): Promise<void> {
  const [player, asked] = [myId.peek(), ++lastAsked];
  if (player === null) return;
  try {
    const list = (await api.invitations()).filter(({ table }) => gameEntry(table.game));
    if (asked === lastAsked) fetched.value = { player, list };
  } catch (error) {
    problemOf(error);
  }
}

export async function dismissInvitation(code: string): Promise<void> {
  await api.dismissInvitation(code);
  await refreshInvitations();
}

export function followInvitations(): void {
  let isNews = false;
  let known = new Set<string>();
  invitationChanges.subscribe((times) => {
    isNews = times > 0;
    if (isNews) void refreshInvitations();
  });
  invitations.subscribe((list) => {
    const next = list.find(({ kind, table }) => kind === "seated" && !known.has(table.code));
    if (next && isNews && idleParts > 0 && !isTyping()) navigate(`t/${next.table.code}`);
    known = new Set(list.map(({ table }) => table.code));
    isNews = false;
  });
}

function isTyping(): boolean {
  const field = document.activeElement;
  return field instanceof HTMLInputElement && field.type === "text" && !field.readOnly && field.value !== "";
}

/** While this holds, the page goes by itself to a table at which the player has just been seated. */
export function useFreeToBeSeated(isFree = true): void {
  useEffect(() => {
    if (!isFree) return;
    idleParts++;
    return () => void idleParts--;
  }, [isFree]);
}

/** For a club's table: the player has arrived, and needs no more telling that it is ready. */
export async function arriveAt(code: string): Promise<void> {
  await refreshInvitations();
  if (invitations.peek().some(({ kind, table }) => kind === "seated" && table.code === code))
    await dismissInvitation(code).catch(problemOf);
}
