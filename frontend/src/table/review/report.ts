import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../net/api";
import { problemOf } from "../../net/refusal";
import type { Problem, ReviewReport } from "../../net/types.gen";
import type { Session } from "../session";

const POLL_MS = 600;
const RETRY_MS = 3000;

/** Caches finished reviews for the return from the replay. One changes only when typed text in its moves is erased. */
const done = new WeakMap<Session, { revision: number; report: ReviewReport }>();

/** Asks for a table's review, and polls until it is done. If the server restarts meanwhile, it asks again. */
export function useReport(session: Session) {
  const { code } = session.state.value.table;
  const revision = session.feed.revision.value;
  const known = done.get(session);
  const report = useSignal(known?.revision === revision ? known.report : null);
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
        if (answer.status === "done") done.set(session, { revision, report: answer });
        if (answer.status === "running") timer = setTimeout(ask, POLL_MS, api.review);
        if (answer.status === "none") timer = setTimeout(ask, POLL_MS, api.startReview);
      } catch (error) {
        if (!isWanted) return;
        problem.value = problemOf(error);
        if (report.peek()?.status === "done") report.value = null;
        if (problem.value.code === "unavailable") timer = setTimeout(ask, RETRY_MS, request);
      }
    }

    if (known?.revision !== revision) void ask(known ? api.review : api.startReview);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [code, revision, tries.value]);

  return { report: report.value, problem: problem.value, retry: () => tries.value++ };
}
