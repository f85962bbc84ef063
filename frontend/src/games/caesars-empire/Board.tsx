import minus from "icon:lucide/minus";
import plus from "icon:lucide/plus";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { SuggestedSpot, SuggestedTrail } from "../../ui/Suggested";
import { AtHand } from "./AtHand";
import { cityOf } from "./ledger";
import { Cities } from "./map/Cities";
import { type Camera, mountCamera } from "./map/camera";
import { distance, pathThrough } from "./map/projection";
import { Roads } from "./map/Roads";
import { Terrain } from "./map/Terrain";
import { Tribute } from "./map/Tribute";
import { Ribbons, Signposts, signposts } from "./map/Ways";
import { ChoiceCard, PlanCard } from "./PlanCard";
import { SiteCard } from "./SiteCard";
import type { OnStage, Stage } from "./stage";
import { t } from "./texts";
import { courseOf } from "./wording";
import "./board.css";
import "./map/map.css";

const ZOOM_STEP = 1.4;
const SUGGESTED_CITY = 88;

export function Board({ stage }: OnStage) {
  const { atlas, draft, play } = stage;
  const box = useRef<HTMLDivElement>(null);
  const map = useRef<SVGSVGElement>(null);
  const camera = useRef<Camera | null>(null);

  useLayoutEffect(() => {
    if (!box.current || !map.current) return;
    camera.current = mountCamera(box.current, map.current, atlas.bounds);
    camera.current.centreOn(atlas.rome);
    return camera.current.unmount;
  }, [atlas]);

  const sights = sightsOf(stage);
  useEffect(() => camera.current?.reveal(sights), [JSON.stringify(sights)]);

  const { x, y, width, height } = atlas.bounds;
  const { plan, choice, inspected } = draft;
  const suggested = suggestedSites(stage);
  const goal = play.suggested.value?.type === "build" && suggested.at(-1);
  return (
    <section
      class={`ce-board ${play.pending.value ? "ce-pending" : ""}`}
      aria-label={t().map}
      onKeyDown={({ key }) => key === "Escape" && draft.clear()}
    >
      <div class="ce-window">
        <div ref={box} class="ce-viewport" tabindex={-1}>
          <svg ref={map} class="ce-map" viewBox={`${x} ${y} ${width} ${height}`} role="none">
            <Terrain stage={stage} />
            <Ribbons stage={stage} />
            <Roads stage={stage} />
            {suggested.length > 0 && <SuggestedTrail d={pathThrough(suggested)} />}
            {goal && <SuggestedSpot at={goal} width={SUGGESTED_CITY} />}
            <Cities stage={stage} />
            <Signposts stage={stage} />
            <Tribute stage={stage} />
          </svg>
        </div>
        <div class="ce-zoom">
          <Button icon={plus} label={t().zoomIn} onClick={() => camera.current?.zoom(ZOOM_STEP)} />
          <Button icon={minus} label={t().zoomOut} onClick={() => camera.current?.zoom(1 / ZOOM_STEP)} />
        </div>
      </div>
      <div class="ce-notes" data-guide="notes" aria-live="polite">
        {plan.value && <PlanCard stage={stage} plan={plan.value} />}
        {inspected.value && <SiteCard stage={stage} id={inspected.value} />}
        {choice.value && !inspected.value && <ChoiceCard stage={stage} {...choice.value} />}
      </div>
      {!plan.value && !inspected.value && !choice.value && !goal && <AtHand stage={stage} />}
    </section>
  );
}

function suggestedSites({ atlas, play }: Stage) {
  return play.suggested.value ? courseOf(play.suggested.value, play.state.value).map(atlas.site) : [];
}

/** What a zoomed map should bring into sight now, most important first. */
function sightsOf(stage: Stage) {
  const { atlas, draft, game } = stage;
  const plan = draft.plan.value;
  const last = game.value.claims.at(-1);
  if (stage.play.suggested.value && !plan) return suggestedSites(stage).toReversed();
  if (draft.inspected.value) return [atlas.site(draft.inspected.value)];
  if (draft.choice.value) return signposts(stage, draft.choice.value.ways);
  if (plan) return [cityOf(plan), ...plan.chain, ...draft.handles.value].map(atlas.site);
  if (!last) return [];
  // Late in a game, every city left may lie a screen away from the last move.
  const latest = atlas.site(cityOf(last));
  const lit = [...draft.reachable.value].map(atlas.site);
  lit.sort((one, other) => distance(one, latest) - distance(other, latest));
  return [...lit.slice(0, 1), latest, atlas.rome];
}
