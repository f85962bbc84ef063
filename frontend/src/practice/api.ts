/** The calls for an exercise: a daily puzzle, or a costly decision that is tried again. */

import { call } from "../net/http";
import type { ExerciseState, Preview, Verdict } from "../net/types.gen";

export type ExerciseApi = {
  show(): Promise<ExerciseState>;
  preview(day: string | null, action: unknown): Promise<Preview>;
  /** Without an action, it gives the best one. */
  judge(day: string | null, action: unknown): Promise<Verdict>;
};

export function exerciseAt(path: string): ExerciseApi {
  const of = (day: string | null) => (day ? `${path}/${day}` : path);
  return {
    show: () => call("GET", path),
    preview: (day, action) => call("POST", `${of(day)}/preview`, { action }),
    judge: (day, action) => call("POST", `${of(day)}/verdict`, { action }),
  };
}
