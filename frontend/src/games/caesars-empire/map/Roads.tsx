/** The links on the map: free, planned or built. */

import { useMemo } from "preact/hooks";
import { place } from "../../../table/animation/cues";
import { tip } from "../../../ui/feedback/Tip";
import { SeatName } from "../../../ui/pieces/Emblem";
import type { OnStage } from "../stage";
import { t } from "../texts/en.ftl";
import { along } from "./geometry";
import type { MapLink } from "./layout/layout";
import { linksAlong } from "./layout/layout";
import { FreeLink, PavedLink } from "./shapes";
import type { IsLand } from "./terrain/land";

export function Roads({ stage }: OnStage) {
  const { layout, draft, ownership, me, seats } = stage;
  const planned = new Set(linksAlong(draft.plan.value?.chain ?? []));
  const atSea = useMemo(() => layout.links.map((link) => roadsAtSea(link, stage.isLand)), [layout]);
  return (
    <g>
      {layout.links.map(({ id, from, to, line, roads }, index) => {
        const owner = seats.value[ownership.value.linkOwners.get(id) ?? -1];
        const builder = planned.has(id) ? seats.value[me.value ?? -1] : undefined;
        const colour = (owner ?? builder)?.colour;
        return (
          <g
            key={id}
            class={builder ? "ce-planned" : undefined}
            data-link={id}
            data-sea={atSea[index]?.every(Boolean) || undefined}
            {...place(`link/${id}`)}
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
              <PavedLink line={line} roads={roads} colour={colour} atSea={atSea[index]} />
            ) : (
              <FreeLink line={line} roads={roads} />
            )}
          </g>
        );
      })}
    </g>
  );
}

/** For each road of a link, whether its middle lies in the water. */
function roadsAtSea({ line, roads }: MapLink, isLand: IsLand): boolean[] {
  return Array.from({ length: roads }, (_, road) => !isLand(along(line, (road + 0.5) / roads)));
}
