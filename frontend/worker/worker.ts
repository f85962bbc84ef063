// The service worker. It stores nothing, so it can never serve an old app or an old answer.

import { offlinePage } from "./offline";
import { languages } from "./texts/en.ftl";

declare const self: ServiceWorkerGlobalScope;

type Message = {
  title: string;
  body: string;
  language: string;
  table: string;
  topic: string;
  waiting: number;
};

/** What proxies and tunnels answer when the server behind them is down. */
const GATEWAY_ERRORS = [502, 503, 504, 530];

const root = self.registration.scope;

self.addEventListener("install", () => void self.skipWaiting());

self.addEventListener("activate", (event) => {
  // With preloading, a page's request does not wait for this worker to start.
  event.waitUntil(Promise.all([self.registration.navigationPreload?.enable(), self.clients.claim()]));
});

self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") event.respondWith(page(event));
});

self.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data.path));
});

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe()));

async function page({ request, preloadResponse }: FetchEvent): Promise<Response> {
  try {
    const response: Response = (await preloadResponse) ?? (await fetch(request));
    const isOurs = response.headers.get("Content-Type") === "application/json";
    return GATEWAY_ERRORS.includes(response.status) && !isOurs ? offlinePage() : response;
  } catch {
    return offlinePage();
  }
}

async function windows(): Promise<WindowClient[]> {
  const all = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return all.filter(({ url }) => url.startsWith(root) && !url.startsWith(`${root}docs`));
}

async function show({ title, body, language, table, topic, waiting }: Message): Promise<void> {
  const path = `${topic === "club" ? "clubs" : "t"}/${table}`;
  const seen = (await windows()).some(({ url, focused }) => focused && url.startsWith(root + path));
  const options = {
    body,
    lang: language,
    tag: `${table}/${topic}`,
    renotify: !seen,
    silent: seen || null,
    icon: `${root}icon-192.png`,
    badge: `${root}badge-96.png`,
    data: { path, table },
  };
  // Safari does not replace a notification by its tag, and may not filter by it either.
  const close = async () => {
    for (const shown of await self.registration.getNotifications())
      if (shown.tag === options.tag) shown.close();
  };
  await close().catch(() => {});
  await self.navigator.setAppBadge?.(waiting).catch(() => {});
  // Browsers end a subscription whose pushes show nothing, so a needless one is shown and then closed.
  await self.registration.showNotification(title, options);
  if (seen) await close();
}

/** Opens a table or a club. Prefers a window that already shows it, and never takes one that shows another table. */
async function open(path: string): Promise<unknown> {
  const all = await windows();
  const chosen =
    all.find(({ url }) => url.startsWith(root + path)) ?? all.find(({ url }) => !url.startsWith(`${root}t/`));
  if (!chosen) return self.clients.openWindow(root + path);
  chosen.postMessage({ open: path });
  return chosen.focus();
}

async function resubscribe(): Promise<void> {
  const { key } = await (await fetch(`${root}api/v1/push`)).json();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const { endpoint, keys } = (await self.registration.pushManager.subscribe(options)).toJSON();
  // The browser's language serves until the next visit, since a worker cannot read the one that the page has stored.
  const language = languages.find((code) => code === navigator.language.split("-")[0]) ?? "en";
  await fetch(`${root}api/v1/me/push`, {
    method: "POST",
    body: JSON.stringify({ endpoint, keys, language }),
  });
}
