/** Registers the service worker, and opens the table of a notification that was tapped. */

import { appUrl } from "../net/addresses";
import { navigate, path, query } from "../router";

/** Missing over plain HTTP, and in some private modes. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
let registering: Promise<unknown> | undefined;

export function startWorker(): void {
  if (!workers || import.meta.env.DEV) return;
  registering = workers.register(appUrl("worker.js")).catch(() => undefined);
  workers.onmessage = ({ data }: MessageEvent<{ open: string }>) => {
    // With `?at=`, the table shows its replay instead of the turn that the notification is about.
    if (path.value !== data.open || query.value.has("at")) navigate(data.open);
  };
}

/** The service worker once it runs, or undefined where the browser allows none. */
export async function worker(): Promise<ServiceWorkerRegistration | undefined> {
  return (await registering) ? workers?.ready : undefined;
}

export async function clearNotifications(table: string): Promise<void> {
  const shown = (await (await worker())?.getNotifications?.()) ?? [];
  for (const notification of shown) if (notification.data?.table === table) notification.close();
}
