/** What each senator in the committee of the open motion shows: a raised hand, a price, a question or a refusal. */

import type { Term } from "../types";
import type { Offer, Public } from "../types.gen";
import { amountIn } from "./terms";

export type Stance =
  | { type: "votes" | "asked" | "refuses" }
  /** An open offer would have him vote. `laurels` is what he would get, and `promise` whether he would get one. */
  | { type: "haggles"; laurels: number; promise: boolean };

const PROMISES: Term["type"][] = ["support", "no_support", "word"];

function sidesOf({ author, to, give, take }: Offer, seat: number) {
  if (seat === author) return { gives: give, gets: take };
  return seat === to ? { gives: take, gets: give } : { gives: [], gets: [] };
}

/** For each seat of the committee. A family shows one question, price or refusal, at its first senator without a vote. */
export function stancesOf(
  game: Pick<Public, "talks" | "votes_missing">,
  seated: (number | null)[],
  mover: number,
): (Stance | null)[] {
  const { motion, offers } = game.talks;
  return seated.map((seat, index) => {
    if (seat === null || !motion) return null;
    const votesIn = (offer: Offer) => amountIn(sidesOf(offer, seat).gives, "votes");
    const before = seated.slice(0, index).filter((each) => each === seat).length;
    const given = motion.deals.reduce((sum, deal) => sum + votesIn(deal), 0);
    if (seat === mover || before < given) return { type: "votes" };
    if (before > given) return null;

    const offer = offers.findLast(votesIn);
    if (offer) {
      const { gets } = sidesOf(offer, seat);
      return {
        type: "haggles",
        laurels: amountIn(gets, "pay"),
        promise: gets.some(({ type }) => PROMISES.includes(type)),
      };
    }
    if (motion.asked.includes(seat)) return { type: "asked" };
    return given === 0 && game.votes_missing > 0 ? { type: "refuses" } : null;
  });
}
