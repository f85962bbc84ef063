// Wraps `localStorage`. Some private modes and in-app browsers refuse it, and then nothing is stored.

import type { Shape } from "./shape";

/** Separates our keys from those of other apps on the same host. */
const PREFIX = "ludi.";

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Reads stored JSON. Null if there is none, or if it has another shape, as after an update. */
export function recallAs<T>(key: string, shape: Shape<T>): T | null {
  try {
    const stored: unknown = JSON.parse(recall(key) ?? "null");
    return shape(stored) ? stored : null;
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {}
}

export function forget(key: string): void {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {}
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

export function forgetAll(): void {
  for (const key of storedKeys()) forget(key);
}

/** Calls back with each key that another tab changes. */
export function onStoredElsewhere(listener: (key: string) => void): void {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
}
