import { vi } from "vitest";

/** Gives a test an empty `localStorage`, whose own properties are the stored items, as in a browser. */
export function fakeStorage(): Record<string, string> {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => (items[key] = value),
    removeItem: (key: string) => delete items[key],
  });
  vi.stubGlobal("localStorage", items);
  return items;
}
