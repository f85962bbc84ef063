/** Translates the server's refusals. */

import type { Problem, You } from "../net/types.gen";
import { t } from "./texts/en.ftl";

/** The text of a refusal that the state announces before anything is sent. */
export function reasonText(
  reason: Exclude<You["take_back"] & string, "free" | "ask"> | "seat_link_void",
): string {
  return t(`reason-${reason}`);
}

/** A refusal in the reader's language: by its reason, else by its code, else in the server's words. */
export function problemText({ reason, code, params, message }: Problem): string {
  // The reasons of illegal actions belong to the games, which translate them.
  if (code === "illegal_action") return message;
  const args = {
    ...(params as Record<string, string | number>),
    seconds: Math.ceil(Number(params.seconds ?? 1)),
    player: Number(params.seat) + 1,
  };
  return t.find(`reason-${reason}`, args) ?? t(`code-${code}`) ?? message;
}
