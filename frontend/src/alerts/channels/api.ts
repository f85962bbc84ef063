/** Typed calls of the routes for e-mail, webhooks and what a player wants to hear of. */

import { language } from "../../i18n/language";
import { call } from "../../net/http";
import type * as T from "../../net/types.gen";

const LONG = { isLong: true };

export const channelsApi = {
  muted: () => call<T.MutedGroups>("GET", "/me/notifications"),
  mute: (body: T.MutedGroups) => call<void>("PUT", "/me/notifications", body),
  setEmail: (address: string) => call<void>("PUT", "/me/email", { address, language: language.peek() }, LONG),
  confirmEmail: (code: string) => call<void>("POST", "/me/email/code", { code }),
  subscribe: (is_subscribed: boolean) =>
    call<void>("PATCH", "/me/email", { is_subscribed, language: language.peek() }),
  removeEmail: () => call<void>("DELETE", "/me/email"),
  unsubscribe: (token: string) => call<void>("POST", `/unsubscribe/${encodeURIComponent(token)}`),
};

/** `owner` is `/me`, or the path of a club. */
export function webhookApi(owner: string) {
  const path = `${owner}/webhook`;
  return {
    show: () => call<T.WebhookState>("GET", path),
    set: (webhook: T.NewWebhook) =>
      call<T.WebhookState>("PUT", path, { ...webhook, language: language.peek() }),
    test: () => call<T.WebhookState>("POST", `${path}/test`),
    remove: () => call<void>("DELETE", path),
  };
}
