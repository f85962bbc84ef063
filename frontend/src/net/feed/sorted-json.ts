/** JSON with its keys in order. Their order differs between a patched state and a snapshot. */
export function sortedJson(json: unknown): string {
  return JSON.stringify(json, withSortedKeys);
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
