/** What this browser knows of a table's dice on its own, to hold the server to once the game is over. */

import { recall, remember } from "../storage/storage";
import { randomHex } from "./random";
import type { TableView, VersionedState } from "./types.gen";

export type Testimony = { hash: string | null; contribution: string | null };

export function testimony(code: string): Testimony {
  return { hash: recall(`hash.${code}`), contribution: recall(`contribution.${code}`) };
}

/** The first hash stands. One that comes together with its seed promises nothing. */
export function noteHash({ code, seed, seed_hash }: TableView): void {
  if (seed === null && testimony(code).hash === null) remember(`hash.${code}`, seed_hash);
}

/** This browser's one contribution to a table, however often it sits down there. */
export function contributionTo(code: string, fresh = randomHex()): string {
  const contribution = testimony(code).contribution ?? fresh;
  remember(`contribution.${code}`, contribution);
  return contribution;
}

/** For session down at a table whose code comes only with the answer, though it may be `expected`. */
export async function contributing(
  sit: (entropy: string) => Promise<VersionedState>,
  expected?: string | null,
) {
  const entropy = (expected && testimony(expected).contribution) || randomHex();
  const answer = await sit(entropy);
  noteHash(answer.state.table);
  contributionTo(answer.state.table.code, entropy);
  return answer;
}
