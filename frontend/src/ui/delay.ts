import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

const BLINK_MS = 400;

/** True once `waiting` has been so for longer than a blink. A shorter wait is not worth a flash on the screen. */
export function useNoticeable(waiting: boolean): boolean {
  const noticeable = useSignal(false);
  useEffect(() => {
    noticeable.value = false;
    if (!waiting) return;
    const timer = setTimeout(() => (noticeable.value = true), BLINK_MS);
    return () => clearTimeout(timer);
  }, [waiting]);
  return waiting && noticeable.value;
}
