/** Stores a table's seed hash and this browser's entropy, to check the server's dice against after the game. */

import { recall, remember } from "../storage/storage";
import { randomHex } from "./random";
import type { TableView, VersionedState } from "./types.gen";

export type StoredSeedCheck = { hash: string | null; contribution: string | null };

export function storedSeedCheck(code: string): StoredSeedCheck {
  return { hash: recall(`hash.${code}`), contribution: recall(`contribution.${code}`) };
}

/** Stores the first hash seen. One that arrives together with its seed proves nothing, and is ignored. */
export function noteHash({ code, seed, seed_hash }: TableView): void {
  if (seed === null && storedSeedCheck(code).hash === null) remember(`hash.${code}`, seed_hash);
}

/** The entropy that this browser contributes to a table. It stays the same however often it takes a seat there. */
export function contributionTo(code: string, fresh = randomHex()): string {
  const contribution = storedSeedCheck(code).contribution ?? fresh;
  remember(`contribution.${code}`, contribution);
  return contribution;
}

/** Takes a seat at a table whose code comes only with the answer, and stores the entropy. `expected` is its code, if known. */
export async function withContribution(
  sit: (entropy: string) => Promise<VersionedState>,
  expected?: string | null,
) {
  const entropy = (expected && storedSeedCheck(expected).contribution) || randomHex();
  const answer = await sit(entropy);
  noteHash(answer.state.table);
  contributionTo(answer.state.table.code, entropy);
  return answer;
}
