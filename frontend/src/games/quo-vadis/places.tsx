/** Committees and paths in running text. Their names come from the host's file. */

import type { Plan } from "./plan";
import { t } from "./texts/board";

export function placesOn(plan: Plan) {
  return {
    hall: (id: string) => <bdi>{plan.hall(id).name}</bdi>,
    /** Shows as "Tresviri → Quaestores", and is read as "the path from Tresviri to Quaestores". */
    route(id: string) {
      const { from, to } = plan.road(id);
      return (
        <span role="img" aria-label={t().path(from.name, to.name)}>
          <bdi>{from.name}</bdi> → <bdi>{to.name}</bdi>
        </span>
      );
    },
  };
}
