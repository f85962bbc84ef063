/**
 * Recomputes the server's random draws from the seed, as docs/architecture.md describes. It uses a hash library,
 * because pages on plain HTTP have no `crypto.subtle`.
 */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { RecordDraw } from "../../net/types.gen";

const DIGESTS = 2n ** 256n;

export function hashOf(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/** The index of the first draw that does not follow from the seed, or null if all do. */
export function firstWrongDraw(seed: string, contributions: string[], draws: RecordDraw[]): number | null {
  const mixed = concatBytes(...contributions.map((text) => sha256(utf8ToBytes(text))));
  const key = hmac(sha256, hexToBytes(seed), mixed);
  let next = 0;
  for (const [index, { counter, bound, outcome }] of draws.entries()) {
    const fair = DIGESTS - (DIGESTS % BigInt(bound));
    let digest: bigint;
    do digest = digestAt(key, next++);
    while (digest >= fair);
    if (counter !== next - 1 || BigInt(outcome) !== digest % BigInt(bound)) return index;
  }
  return null;
}

function digestAt(key: Uint8Array, counter: number): bigint {
  const message = hexToBytes(counter.toString(16).padStart(16, "0"));
  return BigInt(`0x${bytesToHex(hmac(sha256, key, message))}`);
}
