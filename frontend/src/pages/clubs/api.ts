/** Typed calls of the routes of clubs. */

import { apiUrl } from "../../net/addresses";
import { call, query } from "../../net/http";
import type * as T from "../../net/types.gen";

const LONG = { isLong: true };

export const clubsApi = {
  found: (name: string) => call<T.FoundedClub>("POST", "/clubs", { name }),
  invitedTo: (invite: string) => call<T.ClubSummary>("POST", "/clubs/invitation", { invite }),
  join: (invite: string) => call<T.ClubSummary>("POST", "/clubs/join", { invite, namesake: false }),
};

export type ClubApi = ReturnType<typeof clubApi>;

export function clubApi(id: string) {
  const at = (path = "") => `/clubs/${id}${path}`;
  return {
    show: () => call<T.Club>("GET", at()),
    rename: (name: string) => call<void>("PATCH", at(), { name }),
    replaceInvite: () => call<T.FoundedClub>("POST", at("/invite")),
    member: (player: string) => call<T.MemberRecord>("GET", at(`/members/${player}`)),
    setOrganiser: (player: string, is_organiser: boolean) =>
      call<void>("PATCH", at(`/members/${player}`), { is_organiser }),
    remove: (player: string) => call<void>("DELETE", at(`/members/${player}`), undefined, LONG),
    tables: (cursor: string | null) => call<T.TableList>("GET", at(`/tables${query({ cursor })}`)),
    chat: (cursor: string | null) => call<T.ClubChatPage>("GET", at(`/chat${query({ cursor })}`)),
    say: (text: string) => call<void>("POST", at("/chat"), { text }),
    deleteLine: (line: string) => call<void>("DELETE", at(`/chat/${line}`)),
    wish: (wish: T.NewWish) => call<T.NewTables>("PUT", at("/wish"), wish),
    withdrawWish: () => call<void>("DELETE", at("/wish")),
    planNight: (night: T.NewNight) => call<T.NewId>("POST", at("/nights"), night),
    changeNight: (id: string, night: T.NewNight) => call<void>("PUT", at(`/nights/${id}`), night),
    cancelNight: (id: string) => call<void>("DELETE", at(`/nights/${id}`)),
    answer: (id: string, answer: T.Answer) => call<void>("PUT", at(`/nights/${id}/answer`), { answer }),
    seat: (id: string, seating: T.NewSeating) =>
      call<T.NewTables>("POST", at(`/nights/${id}/tables`), seating, LONG),
    calendarUrl: (id: string) => apiUrl(at(`/nights/${id}/calendar.ics`)),
    ratings: (game: string, cursor: string | null) =>
      call<T.Ratings>("GET", at(`/ratings${query({ game, cursor })}`)),
    rateAfresh: () => call<void>("POST", at("/ratings"), undefined, LONG),
    results: (cursor: string | null) => call<T.ClubResults>("GET", at(`/results${query({ cursor })}`)),
    spreadsheetUrl: apiUrl(at("/results.csv")),
    setVoid: (code: string, is_void: boolean) =>
      call<void>("PATCH", at(`/results/${code}`), { is_void }, LONG),
    createSeason: (season: T.NewSeason) => call<T.NewId>("POST", at("/seasons"), season),
    season: (id: string) => call<T.SeasonDetails>("GET", at(`/seasons/${id}`)),
    endSeason: (id: string) => call<void>("POST", at(`/seasons/${id}/end`)),
    setEntered: (id: string, player: string, is: boolean) =>
      call<void>(is ? "PUT" : "DELETE", at(`/seasons/${id}/players/${player}`), undefined, LONG),
    beginRound: (id: string, round: T.NewRound) =>
      call<T.NewTables>("POST", at(`/seasons/${id}/rounds`), round, LONG),
  };
}
