/** Sends a request to the HTTP API. One that fails rejects with a `Refusal`. */

import { signal } from "@preact/signals";
import { apiUrl } from "./addresses";
import { callerId } from "./caller";
import { Refusal, unanswered } from "./refusal";
import type { ErrorAnswer } from "./types.gen";

export const TIMEOUT_MS = 15_000;
const LONG_TIMEOUT_MS = 300_000;
const COOKIE_REASONS = ["signed_out", "other_player", "banned"];

/** Counts the requests refused for a cookie that is no longer in force, or has become another player's. */
export const cookieRefusals = signal(0);

export async function call<Answer>(
  method: string,
  path: string,
  body?: object,
  { isLong = false } = {},
): Promise<Answer> {
  let response: Response;
  const isFile = body instanceof Blob;
  const asksWho = method === "GET" && path === "/session";
  // Outside the `try`, so that a fault of the page or the browser is not blamed on the server.
  const request: RequestInit = {
    method,
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(!asksWho && { "Ludi-Player": callerId() }),
    },
    body: isFile ? body : body && JSON.stringify(body),
    cache: "no-store",
    signal: AbortSignal.timeout(isFile || isLong ? LONG_TIMEOUT_MS : TIMEOUT_MS),
  };
  let answer: unknown;
  try {
    response = await fetch(apiUrl(path), request);
    if (response.ok) answer = response.status === 204 ? undefined : await response.json();
    else answer = await response.json().catch(() => null);
  } catch {
    throw unanswered("unreachable");
  }
  if (response.ok) return answer as Answer;
  const problem = (answer as Partial<ErrorAnswer> | null)?.error;
  if (!asksWho && problem && COOKIE_REASONS.includes(problem.reason)) cookieRefusals.value++;
  if (problem?.code) throw new Refusal(problem);
  throw unanswered(response.status === 413 ? "too_large_for_proxy" : "unreachable");
}

export function query(values: Record<string, string | null>): string {
  const given = Object.entries(values).filter((entry): entry is [string, string] => entry[1] !== null);
  return given.length ? `?${new URLSearchParams(given)}` : "";
}
