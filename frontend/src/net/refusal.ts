import type { Problem } from "./types.gen";

/** The error of a request that the server refused, or that did not reach it. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/** A refusal for a request that got no answer from the server itself. */
export function unanswered(reason: "unreachable" | "unconfirmed" | "too_large_for_proxy"): Refusal {
  return new Refusal({ code: "unavailable", reason, message: "The server did not answer.", params: {} });
}

/** A refusal for what the browser itself could not do. */
export function notInThisBrowser(
  reason: "cookies_blocked" | "passkey_failed" | "passkey_exists" | "not_a_link",
): Refusal {
  return new Refusal({ code: "invalid", reason, message: "The browser could not do that.", params: {} });
}

/** The problem in a `Refusal`. Any other error is a bug in the page, and is rethrown. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  throw error;
}
