/** The links on the map: free, planned or built. */

import { tip } from "../../../ui/feedback/Tip";
import { SeatName } from "../../../ui/pieces/Emblem";
import type { OnStage } from "../stage";
import { t } from "../texts/en.ftl";
import { linksAlong } from "./layout/layout";
import { FreeLink, PavedLink } from "./shapes";

export function Roads({ stage }: OnStage) {
  const { layout, draft, ownership, me, seats } = stage;
  const planned = new Set(linksAlong(draft.plan.value?.chain ?? []));
  return (
    <g>
      {layout.links.map(({ id, from, to, line, roads }) => {
        const owner = seats.value[ownership.value.linkOwners.get(id) ?? -1];
        const builder = planned.has(id) ? seats.value[me.value ?? -1] : undefined;
        const colour = (owner ?? builder)?.colour;
        return (
          <g
            key={id}
            class={builder ? "ce-planned" : undefined}
            data-link={id}
            {...tip(
              t(owner ? "pavedLink" : "freeLink", {
                city: from.name,
                other: to.name,
                n: roads,
                owner: <SeatName seat={owner} />,
              }),
            )}
          >
            {colour ? (
              <PavedLink line={line} roads={roads} colour={colour} />
            ) : (
              <FreeLink line={line} roads={roads} />
            )}
          </g>
        );
      })}
    </g>
  );
}
