/** Typed calls of the HTTP API. A call that fails rejects with a `Refusal`. */

import { signal } from "@preact/signals";
import { apiUrl, appUrl } from "./addresses";
import { callerId } from "./caller";
import { Refusal, unanswered } from "./refusal";
import { withContribution } from "./seed-check";
import type * as T from "./types.gen";

const TIMEOUT_MS = 15_000;
const UPLOAD_TIMEOUT_MS = 300_000;

/** Counts the requests refused for a cookie that is no longer in force, or has become another player's. */
export const cookieRefusals = signal(0);

async function call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  let response: Response;
  const isFile = body instanceof Blob;
  const asksWho = method === "GET" && path === "/me";
  let answer: unknown;
  try {
    response = await fetch(apiUrl(path), {
      method,
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(!asksWho && { "Ludi-Player": callerId() }),
      },
      body: isFile ? body : body && JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.timeout(isFile ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS),
    });
    if (response.ok) answer = response.status === 204 ? undefined : await response.json();
    else answer = await response.json().catch(() => null);
  } catch {
    throw unanswered("unreachable");
  }
  if (response.ok) return answer as Answer;
  const problem = (answer as Partial<T.ErrorAnswer> | null)?.error;
  if (!asksWho && (problem?.reason === "signed_out" || problem?.reason === "other_player"))
    cookieRefusals.value++;
  if (problem?.code) throw new Refusal(problem);
  throw unanswered(response.status === 413 ? "too_large_for_proxy" : "unreachable");
}

function query(values: Record<string, string | null>): string {
  const given = Object.entries(values).filter((entry): entry is [string, string] => entry[1] !== null);
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

export type ListName = "open" | "mine" | "waiting" | "finished";
/** Whose view of a finished game to take. */
export type Perspective = number | "spectator";

export const api = {
  createPlayer: (name: string) => call<T.NewPlayer>("POST", "/players", { name }),
  me: () => call<T.Person>("GET", "/me"),
  rename: (name: string) => call<T.Person>("PATCH", "/me", { name }),
  deleteMe: () => call<void>("DELETE", "/me"),
  history: () => call<T.PlayerResults>("GET", "/me/history"),
  createLink: () => call<T.PersonalLink>("POST", "/me/link"),
  revokeLink: () => call<void>("DELETE", "/me/link"),
  devices: () => call<T.Devices>("GET", "/me/devices"),
  signOutOthers: () => call<void>("DELETE", "/me/devices"),
  linkOwner: (token: string) => call<T.Person>("POST", "/link", { token }),
  signIn: (token: string) => call<T.NewPlayer>("POST", "/session", { token }),
  signOut: () => call<void>("DELETE", "/session"),
  pushKey: () => call<T.PushKey>("GET", "/push"),
  subscribe: (subscription: T.NewSubscription) => call<void>("POST", "/me/push", subscription),
  unsubscribe: () => call<void>("DELETE", "/me/push"),
  server: () => call<T.ServerInfo>("GET", "/server"),
  givePassphrase: (passphrase: string) => call<T.Ticket>("POST", "/ticket", { passphrase }),
  games: () => call<T.GameInfo[]>("GET", "/games"),
  find: (text: string) => call<T.FoundTable>("GET", `/find${query({ text })}`),
  tables: (show: ListName, cursor: string | null) =>
    call<T.TableList>("GET", `/tables${query({ show, cursor })}`),
  createTable: (game: string) => withContribution((entropy) => call("POST", "/tables", { game, entropy })),
  table: (code: string) => call<T.VersionedState>("GET", `/tables/${code}`),
  waiting: (code: string) => call<T.Waiting>("GET", `/tables/${code}/waiting`),
  command: (code: string, command: T.Command) => call<T.Ack>("POST", `/tables/${code}/commands`, command),
  replay: (code: string, at: number, eyes: Perspective | null) =>
    call<T.Replay>(
      "GET",
      `/tables/${code}/replay${query({ at: String(at), seat: eyes?.toString() ?? null })}`,
    ),
  tableAt: (code: string, at: number, eyes: Perspective) =>
    call<T.VersionedState>("GET", `/tables/${code}${query({ at: String(at), seat: String(eyes) })}`),
  startReview: (code: string) => call<T.ReviewReport>("POST", `/tables/${code}/review`),
  review: (code: string) => call<T.ReviewReport>("GET", `/tables/${code}/review`),
  preview: (code: string, action: unknown) => call<T.Preview>("POST", `/tables/${code}/preview`, { action }),
  hint: (code: string) => call<T.VersionedHint>("POST", `/tables/${code}/hint`),
  events: (code: string, cursor: string | null) =>
    call<T.EventPage>("GET", `/tables/${code}/events${query({ cursor })}`),
  rematch: ({ code, rematch }: T.TableView) =>
    withContribution((entropy) => call("POST", `/tables/${code}/rematch`, { entropy }), rematch),
  record: (code: string) => call<T.GameRecord>("GET", `/tables/${code}/export`),
  importRecord: (file: Blob) => call<T.VersionedState>("POST", "/tables/import", file),
};

export function serverAnswers(): Promise<boolean> {
  return fetch(appUrl("healthz"), { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) }).then(
    (response) => response.ok,
    () => false,
  );
}
