/** Typed calls of the console's routes. */

import { appUrl } from "../../net/addresses";
import { call, query } from "../../net/http";
import type * as T from "../../net/types.gen";

const LONG = { isLong: true };
const player = (id: string, part = "") => `/admin/players/${id}${part}`;

export const adminApi = {
  claim: (token: string) => call<void>("POST", "/admin/claim", { token }),
  health: () => call<T.ServerHealth>("GET", `/admin/health${query({ page: appUrl("") })}`),
  schedule: (schedule: T.BackupSchedule) =>
    call<T.BackupStatus>("PUT", "/admin/backups/schedule", schedule, LONG),
  backUp: () => call<T.BackupStatus>("POST", "/admin/backups", undefined, LONG),
  putUpNotice: (text: string) => call<void>("PUT", "/admin/notice", { text }),
  takeDownNotice: () => call<void>("DELETE", "/admin/notice"),
  log: (cursor: string | null) => call<T.LogPage>("GET", `/admin/log${query({ cursor })}`),
  players: (text: string, show: T.PlayerFilter) =>
    call<T.FoundPlayers>("GET", `/admin/players${query({ text, show })}`),
  player: (id: string) => call<T.PlayerDetails>("GET", player(id)),
  rename: (id: string, name: string) => call<void>("PATCH", player(id), { name }),
  deletePlayer: (id: string) => call<void>("DELETE", player(id), undefined, LONG),
  recovery: (id: string) => call<T.SignInLink>("POST", player(id, "/recovery")),
  setBanned: (id: string, is: boolean) => call<void>(is ? "PUT" : "DELETE", player(id, "/ban")),
  setAdmin: (id: string, is: boolean) => call<void>(is ? "PUT" : "DELETE", player(id, "/admin")),
  chatOf: (id: string) => call<T.ChatLine[]>("GET", player(id, "/chat")),
  deleteChatOf: (id: string) => call<void>("DELETE", player(id, "/chat"), undefined, LONG),
  tables: (text: string, status: T.Status | null, cursor: string | null) =>
    call<T.TableList>("GET", `/admin/tables${query({ text, status, cursor })}`),
  close: (code: string) => call<void>("POST", `/admin/tables/${code}/close`),
  chatAt: (code: string) => call<T.ChatLine[]>("GET", `/admin/tables/${code}/chat`),
  deleteLine: ({ table, line }: T.ChatLine) => call<void>("DELETE", `/admin/tables/${table}/chat/${line}`),
};
