/** The player's ways to sign in, their role and whom they have blocked, kept current. */

import { computed, signal } from "@preact/signals";
import { api } from "../net/api";
import { accountChanges } from "../net/news";
import { problemOf } from "../net/refusal";
import { onWaking } from "../net/socket/waking";
import type { Account } from "../net/types.gen";
import { setBlocked } from "./blocked";
import { myId, refusedFor } from "./me";

const fetched = signal<{ player: string; account: Account } | null>(null);
let lastAsked = 0;

/** Null for a visitor, and until it has arrived. */
export const account = computed(() => (fetched.value?.player === myId.value ? fetched.value.account : null));
/** False only once it is known that nothing but this browser's cookie leads to the player. */
export const isSecured = computed(() => {
  const own = account.value;
  return !own || own.link || own.login !== null || own.passkeys.length > 0 || canSignInByMail(own);
});

export function canSignInByMail({ email }: Account): boolean {
  return email?.is_confirmed ?? false;
}

/** A failure changes nothing. */
async function refreshAccount(): Promise<void> {
  const [player, asked] = [myId.peek(), ++lastAsked];
  if (player === null || refusedFor.peek()) return;
  try {
    const account = await api.account();
    if (asked === lastAsked) fetched.value = { player, account };
  } catch (error) {
    problemOf(error);
  }
}

/** Makes a change, and resolves once `account` shows it. */
export async function changingAccount<Answer>(request: Promise<Answer>): Promise<Answer> {
  const answer = await request;
  await refreshAccount();
  return answer;
}

export function followAccount(): void {
  const isRefused = computed(() => refusedFor.value !== null);
  computed(() => `${myId.value} ${isRefused.value} ${accountChanges.value}`).subscribe(
    () => void refreshAccount(),
  );
  account.subscribe((own) => setBlocked(own?.blocked.map(({ id }) => id) ?? []));
  onWaking(refreshAccount);
}
