import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** Whether a media query matches, kept current. */
export function useMedia(query: string): ReadonlySignal<boolean> {
  const matches = useSignal(matchMedia(query).matches);
  useEffect(() => {
    const list = matchMedia(query);
    list.onchange = () => (matches.value = list.matches);
    return () => (list.onchange = null);
  }, [query]);
  return matches;
}
