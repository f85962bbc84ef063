import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../net/api";
import { problemOf } from "../../net/refusal";
import type { Problem, ReviewReport } from "../../net/types.gen";

const POLL_MS = 600;
const RETRY_MS = 3000;

/** A review never changes, and is gone back to after each look at the replay. */
let lastDone: { code: string; report: ReviewReport } | undefined;

/** Asks for a table's review, and follows it until it is done. It outlasts a restart of the server. */
export function useReport(code: string) {
  const report = useSignal(lastDone?.code === code ? lastDone.report : null);
  const problem = useSignal<Problem | null>(null);
  const tries = useSignal(0);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    let isWanted = true;

    async function ask(request: typeof api.review) {
      try {
        const answer = await request(code);
        if (!isWanted) return;
        [report.value, problem.value] = [answer, null];
        if (answer.status === "done") lastDone = { code, report: answer };
        if (answer.status === "running") timer = setTimeout(ask, POLL_MS, api.review);
        if (answer.status === "none") timer = setTimeout(ask, POLL_MS, api.startReview);
      } catch (error) {
        if (!isWanted) return;
        problem.value = problemOf(error);
        if (problem.value.code === "unavailable") timer = setTimeout(ask, RETRY_MS, request);
      }
    }

    if (report.peek()?.status !== "done") void ask(api.startReview);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [code, tries.value]);

  return { report: report.value, problem: problem.value, retry: () => tries.value++ };
}
