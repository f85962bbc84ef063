import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { sortedJson } from "./sorted-json";

/** A hash of JSON that ignores the order of keys. */
export function digestOf(json: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(sortedJson(json))));
}
