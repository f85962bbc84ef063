import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** A hash of JSON that ignores the order of keys, which differs between a patched state and a snapshot. */
export function digestOf(json: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(json, withSortedKeys))));
}

function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
