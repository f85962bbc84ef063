/** Reads the terms of an offer. */

import type { Term } from "../types";
import type { Offer } from "../types.gen";

export function amountIn(terms: Term[], type: "votes" | "pay"): number {
  const term = terms.find((each) => each.type === type);
  return term?.type === "votes" ? term.count : term?.type === "pay" ? term.laurels : 0;
}

export function isForVotes({ give, take }: Pick<Offer, "give" | "take">): boolean {
  return [...give, ...take].some((term) => term.type === "votes");
}
