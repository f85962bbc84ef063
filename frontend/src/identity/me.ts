/** The player who is signed in on this browser, kept the same in all its tabs. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { problemText } from "../i18n/problems";
import { appUrl } from "../net/addresses";
import { api } from "../net/api";
import { caller } from "../net/caller";
import { cookieRefusals } from "../net/http";
import { accountChanges } from "../net/news";
import { notInThisBrowser, problemOf } from "../net/refusal";
import { onWaking } from "../net/socket/waking";
import type { CurrentSession, Person, Problem } from "../net/types.gen";
import { toast } from "../ui/feedback/Toast";
import { dialogRequest } from "./dialog-request";
import { t } from "./texts/en.ftl";

/** Who this browser is: null for a visitor who has not given a name. */
export const me: ReadonlySignal<Person | null> = caller;
export const myId = computed(() => me.value?.id ?? null);
/** Counts how often the player has signed out or been replaced. Pages remount on it, so no state passes to the next. */
export const playerChanges = signal(0);

/** Why the server does not let this browser play: its player is banned, or was signed out. */
export const refusedFor = signal<Problem | null>(null);

/** Opens the dialog that asks for a first name, or for another one. */
export const { request: nameRequest, ask: askForName } = dialogRequest();

let otherTabs: BroadcastChannel | undefined;
/** Answers to "who am I?" may arrive out of order. Each request has a number, and the highest wins. */
let lastAsked = 0;
let lastShown = 0;

/** Checks again who is signed in whenever that may have changed outside this page. */
export function followIdentity(): void {
  otherTabs = new BroadcastChannel(`identity ${appUrl("")}`);
  otherTabs.onmessage = recheckIdentity;
  onWaking(recheckIdentity);
  for (const count of [cookieRefusals, accountChanges])
    count.subscribe((times) => times > 0 && recheckIdentity());
}

/** Sets the player after this page has signed in, signed out or renamed them, and tells the other tabs. */
export function setPlayer(person: Person | null): void {
  refusedFor.value = null;
  show(person, ++lastAsked);
  otherTabs?.postMessage(null);
}

function show(person: Person | null, asked: number): void {
  lastShown = asked;
  if (me.value?.id === person?.id && me.value?.name === person?.name) return;
  batch(() => {
    if (me.value && me.value.id !== person?.id) playerChanges.value++;
    caller.value = person && { id: person.id, name: person.name };
  });
}

export async function identify(): Promise<void> {
  const asked = ++lastAsked;
  const { player: person, problem } = await whoAmI();
  if (asked < lastShown) return;
  if (lastShown > 0 && me.value?.id !== person?.id) {
    nameRequest.value?.answer(false);
    toast(problem ? problemText(problem) : t("signedInElsewhere", { name: person?.name ?? "" }));
  }
  refusedFor.value = problem;
  show(person, asked);
}

async function whoAmI(): Promise<CurrentSession> {
  try {
    return await api.session();
  } catch (error) {
    const problem = problemOf(error);
    if (problem.reason === "banned") return { player: problem.params as Person, problem };
    throw error;
  }
}

/** Calls `identify` in the background. A failure changes nothing. */
export function recheckIdentity(): void {
  identify().catch(problemOf);
}

/** Creates the player, or renames them. */
export async function takeName(name: string): Promise<void> {
  if (me.value) setPlayer(await api.rename(name));
  else await becomePlayer(() => api.createPlayer(name));
}

/** Makes a request that sets the cookie, and checks that the browser has kept it. */
export async function becomePlayer(request: () => Promise<Person>): Promise<Person> {
  if (!navigator.cookieEnabled) throw notInThisBrowser("cookies_blocked");
  const player = await request();
  const isKept = await api.session().then(
    (session) => session.player?.id === player.id,
    () => true,
  );
  if (!isKept) throw notInThisBrowser("cookies_blocked");
  setPlayer(player);
  return player;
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
