/** Puts the rules' refusals into words. */

import type { Problem } from "../../../net/types.gen";
import { t } from "../texts/refusals/en.ftl";
import type { Components } from "../types.gen";

export function refusal(reason: string, params: Problem["params"]): string | undefined {
  const n = Number(params.needed ?? params.missing ?? params.most ?? params.laurels);
  return t.find(`reason-${reason}`, { n });
}

/** Why a path is closed to the mover. */
export function whyClosed(obstacle: string, votes: number, { limits }: Components): string | undefined {
  return refusal(obstacle, obstacle === "motion_spent" ? { most: limits.same_motion } : { needed: votes });
}
