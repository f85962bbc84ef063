/** Typed calls of the HTTP API. A call that fails rejects with a `Refusal`. */

import { appUrl } from "./addresses";
import { call, query, TIMEOUT_MS } from "./http";
import { withContribution } from "./seed-check";
import type * as T from "./types.gen";

type Json = Record<string, unknown>;

export type ListName = "open" | "mine" | "waiting" | "finished";
/** Whose view of a finished game to take. */
export type Perspective = number | "spectator";

export const api = {
  createPlayer: (name: string) => call<T.NewPlayer>("POST", "/players", { name }),
  session: () => call<T.CurrentSession>("GET", "/session"),
  rename: (name: string) => call<T.Person>("PATCH", "/me", { name }),
  deleteMe: () => call<void>("DELETE", "/me"),
  history: () => call<T.PlayerResults>("GET", "/me/history"),
  account: () => call<T.Account>("GET", "/me/account"),
  setColour: (colour: T.Colour | null) => call<void>("PUT", "/me/colour", { colour }),
  dismissChanges: () => call<void>("DELETE", "/me/changes"),
  block: (player: string) => call<void>("PUT", `/me/blocks/${player}`),
  unblock: (player: string) => call<void>("DELETE", `/me/blocks/${player}`),
  setPassword: (body: T.NewPassword) => call<void>("PUT", "/me/password", body),
  removePassword: (signOutOthers: boolean) =>
    call<void>("DELETE", `/me/password?sign_out_others=${signOutOthers}`),
  passkeyOptions: () => call<Json>("POST", "/me/passkeys/options"),
  addPasskey: (body: T.NewPasskey) => call<void>("POST", "/me/passkeys", body),
  removePasskey: (id: string, signOutOthers: boolean) =>
    call<void>("DELETE", `/me/passkeys/${id}?sign_out_others=${signOutOthers}`),
  createLink: (body: T.NewLink) => call<T.SignInLink>("POST", "/me/link", body),
  revokeLink: () => call<void>("DELETE", "/me/link"),
  devices: () => call<T.DeviceList>("GET", "/me/devices"),
  signOutDevice: (id: string) => call<void>("DELETE", `/me/devices/${id}`),
  signOutOthers: () => call<void>("DELETE", "/me/devices"),
  linkOwner: (token: string) => call<T.Person>("POST", "/link", { token }),
  signInOptions: () => call<Json>("POST", "/session/options"),
  signIn: (credentials: T.Credentials) => call<T.NewPlayer>("POST", "/session", credentials),
  mailLink: (body: T.EmailAddress) => call<void>("POST", "/session/email", body),
  signOut: () => call<void>("DELETE", "/session"),
  pushKey: () => call<T.PushKey>("GET", "/push"),
  subscribe: (subscription: T.NewSubscription) => call<void>("POST", "/me/push", subscription),
  unsubscribe: () => call<void>("DELETE", "/me/push"),
  server: () => call<T.ServerInfo>("GET", "/server"),
  givePassphrase: (passphrase: string) => call<T.Ticket>("POST", "/ticket", { passphrase }),
  games: () => call<T.GameInfo[]>("GET", "/games"),
  find: (text: string) => call<T.FoundTable>("GET", `/find${query({ text })}`),
  tables: (show: ListName, cursor: string | null) =>
    call<T.TableList>(
      "GET",
      `/tables${query({ show, cursor, unfinished_first: show === "mine" ? "true" : null })}`,
    ),
  waitingTables: () => call<T.WaitingTables>("GET", "/me/waiting"),
  createTable: (table: T.NewTable) =>
    withContribution((entropy) => call("POST", "/tables", { ...table, entropy })),
  invitees: (code: string, text: string) =>
    call<T.Invitee[]>("GET", `/tables/${code}/invitations${query({ text })}`),
  invite: (code: string, player: string) => call<void>("POST", `/tables/${code}/invitations`, { player }),
  call: (code: string) => call<T.Call>("GET", `/tables/${code}/call`),
  pinCall: (code: string, url: string) => call<void>("PUT", `/tables/${code}/call`, { url }),
  plan: (code: string) => call<T.PlanView>("GET", `/tables/${code}/plan`),
  notes: (code: string) => call<T.Notes>("GET", `/tables/${code}/notes`),
  writeNotes: (code: string, notes: T.NewNotes) => call<void>("PUT", `/tables/${code}/notes`, notes),
  invitations: () => call<T.Invitation[]>("GET", "/me/invitations"),
  dismissInvitation: (code: string) => call<void>("DELETE", `/me/invitations/${code}`),
  clubs: () => call<T.ClubSummary[]>("GET", "/clubs"),
  clubResult: (club: string, code: string) => call<T.ClubResult>("GET", `/clubs/${club}/results/${code}`),
  table: (code: string) => call<T.VersionedState>("GET", `/tables/${code}`),
  waiting: (code: string) => call<T.Waiting>("GET", `/tables/${code}/waiting`),
  command: (code: string, command: T.Command) => call<T.Ack>("POST", `/tables/${code}/commands`, command),
  replay: (code: string, at: number, perspective: Perspective | null) =>
    call<T.Replay>(
      "GET",
      `/tables/${code}/replay${query({ at: String(at), seat: perspective?.toString() ?? null })}`,
    ),
  tableAt: (code: string, at: number, perspective: Perspective) =>
    call<T.VersionedState>("GET", `/tables/${code}${query({ at: String(at), seat: String(perspective) })}`),
  practise: (code: string, body: T.NewPractice) =>
    call<T.VersionedState>("POST", `/tables/${code}/practice`, body),
  suggestedLevels: () => call<T.SuggestedLevels>("GET", "/me/levels"),
  startReview: (code: string) => call<T.ReviewReport>("POST", `/tables/${code}/review`),
  review: (code: string) => call<T.ReviewReport>("GET", `/tables/${code}/review`),
  preview: (code: string, action: unknown) => call<T.Preview>("POST", `/tables/${code}/preview`, { action }),
  hint: (code: string) => call<T.VersionedHint>("POST", `/tables/${code}/hint`),
  events: (code: string, cursor: string | null) =>
    call<T.EventPage>("GET", `/tables/${code}/events${query({ cursor })}`),
  rematch: ({ code, rematch }: T.TableView, game?: string) =>
    withContribution((entropy) => call("POST", `/tables/${code}/rematch`, { entropy, game }), rematch),
  record: (code: string) => call<T.GameRecord>("GET", `/tables/${code}/export`),
  importRecord: (file: Blob) => call<T.VersionedState>("POST", "/tables/import", file),
};

/** A gateway reports a server that is down with 5xx. With 4xx it only keeps this address from the public. */
export function serverAnswers(): Promise<boolean> {
  return fetch(appUrl("healthz"), { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) }).then(
    (response) => response.status < 500,
    () => false,
  );
}
