import type { Problem } from "./types.gen";

/** The server said no, or could not be asked. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/** For what goes wrong on the way, where the server had no say. */
export function unanswered(reason: "unreachable" | "unconfirmed" | "too_large_for_proxy"): Refusal {
  return new Refusal({ code: "unavailable", reason, message: "The server did not answer.", params: {} });
}

/** Anything but a refusal is a fault of the page, and is thrown on. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  throw error;
}
