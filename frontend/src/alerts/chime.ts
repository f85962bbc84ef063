/** The sound that tells a player that it is their turn. */

import { useEffect, useRef } from "preact/hooks";
import { soundSettings, unlockSound, withOutput } from "./sound/output";
import { pluck } from "./sound/synthesis";

/** Chimes whenever `awaited` gains a member. The first list after null makes no sound. */
export function useChime(awaited: string[] | null): void {
  const known = useRef(awaited);
  useEffect(() => {
    const before = known.current;
    known.current = awaited;
    if (before && awaited?.some((each) => !before.includes(each))) chime();
  }, [awaited?.join()]);
  useEffect(() => {
    addEventListener("click", unlockSound);
    return () => removeEventListener("click", unlockSound);
  }, []);
}

/** Two plucked strings, a fourth apart. */
export function chime(): void {
  if (!soundSettings.peek().chime) return;
  void withOutput((output) => {
    pluck(output, 587.33, 0);
    pluck(output, 783.99, 0.13);
  });
}
