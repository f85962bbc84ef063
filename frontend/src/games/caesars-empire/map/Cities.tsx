import { useMemo } from "preact/hooks";
import type { Colour } from "../../../net/types.gen";
import { EMBLEMS } from "../../../ui/Emblem";
import { Icon } from "../../../ui/Icon";
import { operable } from "../../../ui/operable";
import { tip } from "../../../ui/Tip";
import { ART, regionEmblem, TREASURES } from "../art";
import type { Atlas, CitySite, Site } from "../atlas";
import { cityOf } from "../ledger";
import { describeSite } from "../SiteCard";
import type { OnStage } from "../stage";
import type { Treasure } from "../types.gen";
import { alignment, distance, type Point, translate } from "./projection";

const TARGET_RADIUS = 40;
const NAME_ROOM = { x: 115, y: 65 };

const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

export function Cities({ stage }: OnStage) {
  const { atlas } = stage;
  const labels = useMemo(() => atlas.sites.map((site) => ({ site, side: clearSide(atlas, site) })), [atlas]);
  return (
    <>
      {atlas.sites.map((site) => (
        <Marker key={site.id} stage={stage} site={site} />
      ))}
      <g class="ce-names">
        {labels.map(({ site, side }) => (
          <Name key={site.id} stage={stage} site={site} side={side} />
        ))}
      </g>
    </>
  );
}

function Marker({ stage, site }: OnStage & { site: Site }) {
  const { atlas, draft, game, ledger, seats } = stage;
  const city = atlas.city(site.id);
  const owner = seats.value[ledger.value.cityOwners.get(site.id) ?? -1];
  const treasure = game.value.treasures[site.id];
  const reachable = draft.reachable.value.has(site.id);
  const handle = draft.handles.value.has(site.id);
  const planned = draft.plan.value !== null && cityOf(draft.plan.value) === site.id;
  const description = describeSite(stage, site.id);
  const tap = () => draft.tap(site.id);

  function moveFocus(event: KeyboardEvent) {
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    const map = (event.currentTarget as SVGElement).ownerSVGElement;
    map?.querySelector<SVGElement>(`[data-city="${nearest(atlas, site, direction)?.id}"]`)?.focus();
  }

  return (
    <g
      class="ce-city"
      transform={translate(site)}
      data-city={site.id}
      data-reachable={reachable ? "" : undefined}
      data-handle={handle ? "" : undefined}
      aria-label={description}
      tabindex={reachable || handle || !city ? 0 : -1}
      {...tip(description)}
      {...operable({
        pressed: planned || draft.inspected.value === site.id,
        press: tap,
        enter: planned ? draft.confirm : tap,
        onOtherKey: moveFocus,
      })}
    >
      <circle class="ce-target" r={TARGET_RADIUS} />
      <g class="ce-piece">
        {!city && <Rome />}
        {city && owner && <Claimed city={city} colour={owner.colour} />}
        {city && !owner && treasure && <Unclaimed city={city} treasure={treasure} />}
      </g>
    </g>
  );
}

function Rome() {
  return (
    <g class="ce-rome">
      <circle class="ce-halo" r={29} />
      <circle class="ce-seal" r={25} />
      <circle class="ce-rim" r={21.5} />
      <Icon art={ART.rome} size={30} x={-15} y={-16} />
    </g>
  );
}

function Claimed({ city, colour }: { city: CitySite; colour: Colour }) {
  return (
    <g class="ce-claimed" data-colour={colour} data-region={city.region}>
      <circle class="ce-halo" r={19} />
      <path class="ce-keep" d="M-12 12V-13h6v4h3v-4h6v4h3v-4h6V12z" />
      <Icon art={EMBLEMS[colour]} size={17} x={-8.5} y={-7} />
    </g>
  );
}

function Unclaimed({ city, treasure }: { city: CitySite; treasure: Treasure }) {
  return (
    <g class="ce-plaque" data-region={city.region} data-treasure={treasure}>
      <rect class="ce-glow" x={-32} y={-22} width={64} height={44} rx={13} />
      <rect class="ce-halo" x={-32} y={-22} width={64} height={44} rx={13} />
      <rect class="ce-tile" x={-28} y={-18} width={56} height={36} rx={9} />
      <rect class="ce-tray" x={-6} y={-16} width={32} height={32} rx={7} />
      <Icon art={TREASURES[treasure]} class="ce-goods" size={27} x={-3.5} y={-13.5} />
      <text x={-17} y={1}>
        {city.value}
      </text>
      <Icon art={regionEmblem(city.region)} class="ce-crest" size={13} x={-23.5} y={3} />
      <rect class="ce-veil" x={-29} y={-19} width={58} height={38} rx={10} />
    </g>
  );
}

type Side = Point & { anchor: "start" | "middle" | "end" };

const SIDES: Side[] = [
  { x: 0, y: 1, anchor: "middle" },
  { x: 0, y: -1, anchor: "middle" },
  { x: 0.7, y: 0.7, anchor: "start" },
  { x: -0.7, y: 0.7, anchor: "end" },
  { x: 0.7, y: -0.7, anchor: "start" },
  { x: -0.7, y: -0.7, anchor: "end" },
];

/** The side with the most room between links and near cities. Below and above look tidier, so they get a start. */
function clearSide(atlas: Atlas, site: Site): Side {
  const near = atlas.sites.filter(
    (other) =>
      other !== site && Math.abs(other.x - site.x) < NAME_ROOM.x && Math.abs(other.y - site.y) < NAME_ROOM.y,
  );
  const obstacles = [...atlas.neighbours(site.id), ...near];
  const crowding = (side: Side) =>
    Math.max(0.3, ...obstacles.map((other) => alignment(site, other, side))) + (side.x ? 0.2 : 0);
  return SIDES.reduce((best, side) => (crowding(side) < crowding(best) ? side : best));
}

function Name({ stage, site, side }: OnStage & { site: Site; side: Side }) {
  const claimed = stage.ledger.value.cityOwners.has(site.id);
  const rome = site === stage.atlas.rome;
  const gap = rome ? 36 : claimed ? 23 : 31;
  return (
    <g transform={translate(site)}>
      <text
        class={`ce-piece ${side.anchor} ${rome ? "capital" : ""} ${claimed ? "claimed" : ""}`}
        x={side.x * 8}
        y={Math.sign(side.y) * gap + 4.5}
      >
        {site.name}
      </text>
    </g>
  );
}

function nearest(atlas: Atlas, from: Site, direction: Point): Site | undefined {
  const detour = (to: Site) => distance(from, to) / alignment(from, to, direction) ** 2;
  const ahead = atlas.sites.filter((to) => to !== from && alignment(from, to, direction) > 0.3);
  return ahead.sort((a, b) => detour(a) - detour(b))[0];
}
