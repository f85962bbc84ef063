import { useSignal } from "@preact/signals";
import { recall, remember } from "../../storage/storage";

/** Whether this browser has closed the card about what happened `at` that time or version, and what closes it. */
export function useClosed(key: string, at: unknown): [boolean, () => void] {
  const closed = useSignal(recall(key));
  function close() {
    closed.value = String(at);
    remember(key, closed.value);
  }
  return [closed.value === String(at), close];
}
