/** The cities on the map, as controls, and their names. */

import { place } from "../../../table/animation/cues";
import { tip } from "../../../ui/feedback/Tip";
import { operable } from "../../../ui/keyboard/operable";
import { RankMark } from "../../../ui/pieces/Rank";
import { cityOf } from "../ownership";
import type { OnStage, Stage } from "../stage";
import { siteInBrief, siteInWords } from "../wording/sentences";
import { focusByArrow, focusMap } from "./focus";
import { translate } from "./geometry";
import { type Name, nameOffset } from "./layout/labels";
import type { Site } from "./layout/layout";
import { Keep, Plaque, Rome } from "./shapes";

const TARGET_RADIUS = 40;
const RANK_AT = { x: 26, y: -20 };
const REACH = { rome: { x: 31, y: 36 }, keep: { x: 29, y: 33 } };

export function Cities({ stage }: OnStage) {
  const stops = tabStops(stage);
  return (
    <>
      {stage.layout.sites.map((site) => (
        <Marker key={site.id} stage={stage} site={site} tabStop={stops.has(site.id)} />
      ))}
    </>
  );
}

/** From a chosen city, Tab goes straight on to its card. The arrows reach every place. */
function tabStops({ layout, draft }: Stage): Set<string> {
  if (draft.plan.value) return new Set([cityOf(draft.plan.value)]);
  return draft.reachable.value.size > 0 ? draft.reachable.value : new Set([layout.rome.id]);
}

function Marker({ stage, site, tabStop }: OnStage & { site: Site; tabStop: boolean }) {
  const { layout, draft, game, ownership, seats } = stage;
  const city = layout.city(site.id);
  const owner = seats.value[ownership.value.cityOwners.get(site.id) ?? -1];
  const treasure = game.value.treasures[site.id];
  const planned = draft.plan.value !== null && cityOf(draft.plan.value) === site.id;
  const rank = stage.play.rankOf((action) => action.type === "build" && cityOf(action) === site.id);
  const tap = () => draft.tap(site.id);

  function build() {
    if (draft.tracing.value) return;
    focusMap();
    draft.confirm();
  }

  return (
    <g
      class="ce-city"
      transform={translate(site)}
      data-city={site.id}
      data-reachable={draft.reachable.value.has(site.id) ? "" : undefined}
      data-earlier-start={draft.earlierStarts.value.has(site.id) ? "" : undefined}
      aria-label={siteInWords(stage, site.id)}
      tabindex={tabStop ? 0 : -1}
      {...tip(siteInBrief(stage, site.id))}
      {...operable({
        pressed: planned || draft.inspected.value === site.id,
        press: tap,
        enter: planned ? build : tap,
        onOtherKey: (event) => focusByArrow(event, layout, site),
      })}
    >
      <circle class="ce-target" r={TARGET_RADIUS} />
      <g class="ce-piece" {...place(`city/${site.id}`)} aria-hidden>
        {!city && <Rome />}
        {owner && <Keep colour={owner.colour} />}
        {city && !owner && treasure && <Plaque city={city} treasure={treasure} />}
        {!owner && <RankMark n={rank} at={RANK_AT} />}
      </g>
    </g>
  );
}

export function Names({ stage, names }: OnStage & { names: Name[] }) {
  return (
    <g class="ce-names">
      {names.map(({ site, text, side }) => {
        const claimed = stage.ownership.value.cityOwners.has(site.id);
        const rome = site === stage.layout.rome;
        const { x, y } = nameOffset(side, rome ? REACH.rome : claimed ? REACH.keep : undefined);
        return (
          <g key={site.id} transform={translate(site)}>
            <text
              class={`ce-piece ${rome ? "capital" : ""} ${claimed ? "claimed" : ""}`}
              style={{ textAnchor: ["end", "middle", "start"][side.x + 1] }}
              x={x}
              y={y + 4.5}
            >
              {text}
            </text>
          </g>
        );
      })}
    </g>
  );
}
