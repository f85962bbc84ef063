/** Calls back whenever the page may have missed something, as after sleep or being offline. Returns a function that stops it. */
export function onWaking(listener: () => void): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  for (const type of ["online", "offline", "pageshow", "focus"]) addEventListener(type, listener, options);
  document.addEventListener("resume", listener, options);
  document.addEventListener("visibilitychange", () => document.hidden || listener(), options);
  return () => stop.abort();
}
