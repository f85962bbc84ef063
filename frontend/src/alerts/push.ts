/** Turns Web Push on and off, and keeps this device's subscription current on the server. */

import { signal } from "@preact/signals";
import { language } from "../i18n/language";
import { myId } from "../identity/me";
import { appUrl } from "../net/addresses";
import { api } from "../net/api";
import { problemOf, Refusal } from "../net/refusal";
import { onWaking } from "../net/socket/waking";
import type { SubscriptionKeys } from "../net/types.gen";
import { server } from "../shell/server";
import { recall, remember } from "../storage/storage";
import { worker } from "./worker";

type Obstacle = "insecure" | "homeScreen" | "unsupported" | "denied" | "serverOff";

/** Storage key for who turned notifications on. It has the app's address, as servers on one host share storage. */
const SUBSCRIBER = `push ${appUrl("")}`;

/** Null until it is known. */
export const pushState = signal<"on" | "off" | Obstacle | null>(null);

/** Each step waits for the one before, so that the browser and the server end up agreeing. */
let steps: Promise<unknown> = Promise.resolve();

/** Keeps this device's subscription in step with its player, language and permission. */
export function followPush(): void {
  const check = () => void (server.peek() && enqueue(renew).catch(problemOf));
  for (const cause of [server, myId, language]) cause.subscribe(check);
  onWaking(() => (pushState.value !== "on" || obstacle()) && check());
}

/** Must be called from a tap. Rejects with a `Refusal`. */
export async function turnPushOn(): Promise<void> {
  const allowed = (await Notification.requestPermission()) === "granted";
  await enqueue(async () => {
    if (allowed) await subscribe();
    else pushState.value = obstacle() ?? "off";
  });
}

export function turnPushOff(): Promise<void> {
  return enqueue(async () => {
    await api.unsubscribe();
    await forget();
    pushState.value = "off";
  });
}

/** Unsubscribes in the browser only, for when the server has dropped the subscription already. */
export function forgetPush(): Promise<void> {
  return enqueue(forget);
}

function enqueue(step: () => Promise<void>): Promise<void> {
  const done = steps.then(step);
  steps = done.catch(() => {});
  return done;
}

function obstacle(): Obstacle | null {
  if (!server.value?.push) return "serverOff";
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in globalThis && "Notification" in globalThis))
    // Only Apple's browsers have `standalone`, and their phones push only to an app on the home screen.
    return "standalone" in navigator && !navigator.standalone ? "homeScreen" : "unsupported";
  return Notification.permission === "denied" ? "denied" : null;
}

async function renew(): Promise<void> {
  const subscriber = recall(SUBSCRIBER);
  // The consent was that player's, and does not pass to the next one who signs in here.
  if (subscriber && subscriber !== myId.value) await forget();
  const hindrance = obstacle() ?? ((await worker()) ? null : "unsupported");
  if (hindrance || !subscriber || subscriber !== myId.value || Notification.permission !== "granted") {
    pushState.value = hindrance ?? "off";
    return;
  }
  try {
    await subscribe();
  } catch (error) {
    pushState.value = "off";
    throw error;
  }
}

async function subscribe(): Promise<void> {
  const [manager, { key }] = [(await worker())?.pushManager, await api.pushKey()];
  if (!manager || !key) throw noService();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await manager
    .subscribe(options)
    .catch(async () => {
      // A subscription under another key, from before the server's database was replaced, blocks a new one.
      await (await manager.getSubscription())?.unsubscribe();
      return manager.subscribe(options);
    })
    .catch(() => Promise.reject(noService()));
  const keys = subscription.toJSON().keys as SubscriptionKeys;
  await api.subscribe({ endpoint: subscription.endpoint, keys, language: language.value });
  remember(SUBSCRIBER, myId.value ?? "");
  pushState.value = "on";
}

async function forget(): Promise<void> {
  remember(SUBSCRIBER, "");
  const subscription = await (await worker())?.pushManager?.getSubscription();
  await subscription?.unsubscribe().catch(() => {});
}

function noService(): Refusal {
  const message = "The browser could not reach its push service.";
  return new Refusal({ code: "unavailable", reason: "no_push_service", message, params: {} });
}
