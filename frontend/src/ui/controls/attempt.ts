import { useSignal } from "@preact/signals";
import { problemText } from "../../i18n/problems";
import { problemOf } from "../../net/refusal";
import type { Problem } from "../../net/types.gen";
import { toast } from "../feedback/Toast";

function toastRefusal(problem: Problem): void {
  toast(problemText(problem));
}

/** Runs one request at a time for a control. A refusal is toasted, unless `onRefused` shows it in place. */
export function useAttempt(onRefused: (problem: Problem) => void = toastRefusal) {
  const busy = useSignal(false);
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    try {
      await work();
    } catch (error) {
      onRefused(problemOf(error));
    } finally {
      busy.value = false;
    }
  }
  return { busy: busy.value, attempt };
}
