import type { Colour } from "../../../net/types.gen";
import { EMBLEMS } from "../../../ui/Emblem";
import { Icon } from "../../../ui/Icon";
import { tip } from "../../../ui/Tip";
import { linksAlong, type Stretch } from "../atlas";
import type { OnStage } from "../stage";
import { t } from "../texts";
import { between, distance, type Point, pathThrough, translate } from "./projection";

const SLOT = { length: 22, width: 10, pitch: 27 };
/** The room left around a city, and between the two roads of one link. */
const CLEARANCE = { city: 12, joint: 7 };

export function Roads({ stage }: OnStage) {
  const { atlas, draft, ledger, play, seats } = stage;
  const planned = new Set(linksAlong(draft.plan.value?.chain ?? []));
  return (
    <g>
      {atlas.links.map((link) => {
        const owner = seats.value[ledger.value.linkOwners.get(link.id) ?? -1];
        const builder = planned.has(link.id) ? seats.value[play.state.value.you.seat ?? -1] : undefined;
        const colour = (owner ?? builder)?.colour;
        return (
          <g
            key={link.id}
            class={builder ? "ce-planned" : undefined}
            data-link={link.id}
            data-colour={colour}
            {...tip(t().linkTip(link.from.name, link.to.name, link.roads, owner))}
          >
            {colour ? <Paved link={link} colour={colour} /> : <Free link={link} />}
          </g>
        );
      })}
    </g>
  );
}

function Free({ link: { from, to, roads } }: { link: Stretch }) {
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <>
      <path class="ce-track" d={pathThrough([from, to])} />
      <g transform={`${translate(between(from, to))} rotate(${angle.toFixed(1)})`}>
        {Array.from({ length: roads }, (_, index) => (
          <rect
            key={index}
            class="ce-slot"
            x={(index - (roads - 1) / 2) * SLOT.pitch - SLOT.length / 2}
            y={SLOT.width / -2}
            width={SLOT.length}
            height={SLOT.width}
            rx={2.5}
          />
        ))}
      </g>
    </>
  );
}

function Paved({ link, colour }: { link: Stretch; colour: Colour }) {
  return (
    <>
      {pieces(link).map(([start, end]) => (
        <g key={pathThrough([start, end])} class="ce-road">
          <path class="ce-kerb" d={pathThrough([start, end])} />
          <path class="ce-paving" d={pathThrough([start, end])} />
          <g transform={translate(between(start, end))}>
            <g class="ce-piece">
              <circle r={9.5} />
              <Icon art={EMBLEMS[colour]} size={14} x={-7} y={-7} />
            </g>
          </g>
        </g>
      ))}
    </>
  );
}

function pieces({ from, to, roads }: Stretch): [Point, Point][] {
  const length = distance(from, to);
  const each = (length - 2 * CLEARANCE.city - (roads - 1) * CLEARANCE.joint) / roads;
  return Array.from({ length: roads }, (_, index) => {
    const start = CLEARANCE.city + index * (each + CLEARANCE.joint);
    return [between(from, to, start / length), between(from, to, (start + each) / length)];
  });
}
