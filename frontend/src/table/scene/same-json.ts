import { sortedJson } from "../../net/feed/sorted-json";

/** Compares actions, or other values of the state, whatever the order of their keys, which a patch can change. */
export function sameJson(one: unknown, other: unknown): boolean {
  return sortedJson(one) === sortedJson(other);
}
