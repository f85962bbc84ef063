import { computed, signal } from "@preact/signals";
import { problemText } from "../i18n/problems";
import { api, cookieRefusals } from "../net/api";
import { problemOf } from "../net/refusal";
import type { Person } from "../net/types.gen";
import { toast } from "../ui/Toast";
import { question } from "./question";

/** Who this browser is: null for a visitor who has not given a name. */
export const me = signal<Person | null>(null);
export const myId = computed(() => me.value?.id ?? null);

/** For a first name, or for another one. */
export const { request: nameRequest, ask: askForName } = question();

export function become({ id, name }: Person): void {
  me.value = { id, name };
}

export async function identify(): Promise<void> {
  try {
    become(await api.me());
  } catch (error) {
    const problem = problemOf(error);
    if (problem.code !== "unauthenticated") throw error;
    if (me.value) toast(problemText(problem));
    me.value = null;
  }
}

/** For when the cookie may have changed behind this page's back. A failure leaves things as they are. */
export function recheckIdentity(): void {
  identify().catch(problemOf);
}

cookieRefusals.subscribe((refusals) => refusals > 0 && recheckIdentity());

/** Creates the player, or renames them. */
export async function takeName(name: string): Promise<void> {
  // Another tab may have taken a name meanwhile, and a second player would replace that one's cookie.
  if (!me.value) await identify();
  become(await (me.value ? api.rename(name) : api.createPlayer(name)));
}

export async function ensureName(): Promise<boolean> {
  return me.value !== null || askForName();
}

/** Does something that takes a seat. If the player's name is taken there, offers to change it and tries again. */
export async function underFreeName(takeSeat: () => Promise<void>): Promise<void> {
  if (!(await ensureName())) return;
  try {
    await takeSeat();
  } catch (error) {
    if (problemOf(error).code !== "name_taken") throw error;
    if (await askForName()) await underFreeName(takeSeat);
  }
}
