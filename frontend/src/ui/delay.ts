import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

const BLINK_MS = 400;

/** True once `waiting` has been true for a moment, so that a short wait does not flash a notice. */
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
