/** Highlights on the map: ways to Rome, the latest moves, a suggested move, and signposts to choose a way by. */

import type { Point } from "../../../ui/pieces/points";
import { SuggestedSpot, SuggestedTrail } from "../../../ui/pieces/Suggested";
import { cityOf } from "../ownership";
import type { OnStage, Stage } from "../stage";
import type { Way } from "../types.gen";
import { routeOf, wayLetter } from "../wording/moves";
import { along, pathThrough, translate } from "./geometry";
import { linksAlong } from "./layout/layout";
import { WayHome } from "./shapes";

const SUGGESTED_CITY = 88;

function pathAlong({ layout }: Stage, places: readonly string[]): string {
  return pathThrough(layout.lineThrough(places));
}

/** Ribbons under the roads: the way home being considered, or else every move since the viewer's last. */
export function Ribbons({ stage }: OnStage) {
  const { draft, game, seats } = stage;
  const { ways, claims } = game.value;
  const last = claims.at(-1);
  const own = claims.findLastIndex(({ seat }) => seat === stage.me.value);
  const since = Math.min(Math.max(own + 1, claims.length - seats.value.length), claims.length - 1);
  const plan = draft.plan.value;
  const considered = plan ? draft.bestWay(plan.preview.ways) : draft.choice.value?.marked;
  return (
    <g class="ce-ribbons">
      {!plan &&
        claims.slice(since).map((claim) => (
          <g
            key={cityOf(claim)}
            data-recent={cityOf(claim)}
            data-last-move={claim === last ? cityOf(claim) : undefined}
            data-colour={seats.value[claim.seat]?.colour}
          >
            {claim === last && claim.way && (
              <path class="ce-last-way" d={pathAlong(stage, claim.way.cities)} />
            )}
            <path class="ce-last-chain" d={pathAlong(stage, claim.chain)} />
            <circle class="ce-last-city" r={27} transform={translate(stage.layout.site(cityOf(claim)))} />
          </g>
        ))}
      {(plan?.preview.ways ?? ways)?.map(({ cities }) => (
        <path key={cities.join()} class="ce-other-way" d={pathAlong(stage, cities)} />
      ))}
      {considered && (
        <g data-way-home={considered.cities.join(" ")}>
          <WayHome d={pathAlong(stage, considered.cities)} />
        </g>
      )}
    </g>
  );
}

export function Suggestion({ stage }: OnStage) {
  const action = stage.play.suggested.value;
  if (!action) return null;
  return (
    <>
      <SuggestedTrail d={pathAlong(stage, routeOf(action, stage.play.state.value))} />
      {action.type === "build" && (
        <SuggestedSpot at={stage.layout.site(cityOf(action))} width={SUGGESTED_CITY} />
      )}
    </>
  );
}

/** A signpost for each way, on the link that it shares with the fewest others. */
export function signposts({ layout }: Stage, ways: Way[]): Point[] {
  const links = ways.map(({ cities }) => linksAlong(cities));
  const taken = new Set<string>();
  const shared = (link: string) =>
    links.filter((way) => way.includes(link)).length + (taken.has(link) ? 99 : 0);
  return links.map((way) => {
    const id = way.reduce((best, link) => (shared(link) < shared(best) ? link : best));
    taken.add(id);
    const link = layout.links.find((each) => each.id === id);
    return link ? along(link.line) : layout.rome;
  });
}

/** Lets a pointer choose a way on the map. The card has the same choice for the keyboard. */
export function Signposts({ stage }: OnStage) {
  const { draft } = stage;
  if (!draft.choice.value) return null;
  const { ways, picked } = draft.choice.value;
  return (
    <g>
      {signposts(stage, ways).map((point, index) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: see above
        <g
          key={wayLetter(index)}
          class={`ce-signpost ${index === picked ? "picked" : ""}`}
          transform={translate(point)}
          data-way={index}
          onClick={() => draft.pickWay(index)}
        >
          <circle class="ce-target" r={37} />
          <g class="ce-piece">
            <circle r={17} />
            <text y={7}>{wayLetter(index)}</text>
          </g>
        </g>
      ))}
    </g>
  );
}
