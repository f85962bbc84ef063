import { useRef } from "preact/hooks";
import { flights } from "./animator";

/** A count that rises only when the pieces in the air have landed. It falls at once, as they leave. */
export function useLanded(count: number): number {
  const shown = useRef(count);
  // It follows the flights only while it waits for them, so that a landing redraws no other count.
  if (count <= shown.current || flights.peek().length === 0 || flights.value.length === 0)
    shown.current = count;
  return shown.current;
}
