// Some private modes and built-in browsers refuse storage. The app then merely forgets.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`ludi.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`ludi.${key}`, value);
  } catch {}
}

/** Other apps on the same host keep what is theirs. */
export function forgetAll(): void {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith("ludi.")) localStorage.removeItem(key);
  } catch {}
}
