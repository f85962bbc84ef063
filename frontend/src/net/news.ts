/** What the server sends on every socket, whatever that socket is for. */

import { signal } from "@preact/signals";
import type { ServerNews, ServerNotice } from "./types.gen";

/** Counts how often the player's name, account or devices have changed. */
export const accountChanges = signal(0);
/** Counts how often the player's invitations have changed. */
export const invitationChanges = signal(0);
/** Counts how often the link to a call has changed, at any of the player's tables. */
export const callChanges = signal(0);
/** The table at which the player's plan has last changed. It is a new object each time. */
export const planChange = signal<{ table: string } | null>(null);
/** What the admins have put up for everyone. */
export const serverNotice = signal<ServerNotice | null>(null);

/** True if the message was such news. */
export function takeNews(message: { type?: string }): boolean {
  const news = message as ServerNews;
  if (news.type === "account_changed") accountChanges.value++;
  else if (news.type === "invitations_changed") invitationChanges.value++;
  else if (news.type === "call_changed") callChanges.value++;
  else if (news.type === "plan_changed") planChange.value = news;
  else if (news.type === "notice_changed") serverNotice.value = news.notice;
  else return false;
  return true;
}
