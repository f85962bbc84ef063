import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { problemOf } from "../net/refusal";
import { onWaking } from "../net/socket/waking";
import type { Problem } from "../net/types.gen";

export type Fetched<Answer> = { answer: Answer | null; problem: Problem | null; refresh(): Promise<void> };

/** Fetches something now, whenever one of the `inputs` changes, and on waking. No answer replaces a later one. */
export function useFetched<Answer>(request: () => Promise<Answer>, inputs: unknown[] = []): Fetched<Answer> {
  const answer = useSignal<Answer | null>(null);
  const problem = useSignal<Problem | null>(null);
  const [latest, shown, failed] = [useRef(0), useRef(0), useRef(0)];
  async function refresh() {
    const own = ++latest.current;
    try {
      const fetched = await request();
      if (own < shown.current) return;
      shown.current = own;
      answer.value = fetched;
      if (own > failed.current) problem.value = null;
    } catch (error) {
      const refused = problemOf(error);
      if (own < latest.current) return;
      failed.current = own;
      problem.value = refused;
    }
  }
  useEffect(() => {
    void refresh();
    return onWaking(refresh);
  }, inputs);
  return { answer: answer.value, problem: problem.value, refresh };
}

/** Fetches it again at intervals while the page is visible, for changes that the server does not announce. */
export function usePolling({ refresh }: Fetched<unknown>, everyMs: number): void {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), everyMs);
    return () => clearInterval(timer);
  }, []);
}
