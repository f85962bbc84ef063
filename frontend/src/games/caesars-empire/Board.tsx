/** The board: the map, the card for the chosen place or way, and the zoom buttons. */

import minus from "icon:lucide/minus";
import plus from "icon:lucide/plus";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { restingOn } from "../../ui/keyboard/focus";
import { distance } from "../../ui/pieces/points";
import { ChoiceCard } from "./cards/ChoiceCard";
import { IdleCard } from "./cards/IdleCard";
import { PlanCard } from "./cards/PlanCard";
import { SiteCard } from "./cards/SiteCard";
import { Cities, Names } from "./map/Cities";
import { type Camera, mountCamera } from "./map/camera/camera";
import { pointsToShow } from "./map/camera/points-to-show";
import { focusSite, MAP_ID } from "./map/focus";
import { boxAround, boxAt, cheapest } from "./map/geometry";
import { placeLabels } from "./map/layout/labels";
import type { Site } from "./map/layout/layout";
import { Roads } from "./map/Roads";
import { Terrain } from "./map/terrain/Terrain";
import { Ribbons, Signposts, Suggestion } from "./map/Ways";
import { cityOf } from "./ownership";
import type { OnStage } from "./stage";
import { t } from "./texts/en.ftl";
import "./board.css";
import "./cards/cards.css";
import "./map/map.css";

const ZOOM_STEP = 1.6;
const CITY_MARGIN = 48;
/** How far from a city, in pixels, a finger still means it. */
const FINGER_REACH = 30;

export function Board({ stage }: OnStage) {
  const { layout, draft, play } = stage;
  const box = useRef<HTMLDivElement>(null);
  const map = useRef<SVGSVGElement>(null);
  const camera = useRef<Camera | null>(null);
  const labels = useMemo(() => placeLabels(layout, stage.isLand), [layout]);
  const terrain = useMemo(() => <Terrain layout={layout} labels={labels} isLand={stage.isLand} />, [labels]);

  useLayoutEffect(() => {
    if (!box.current || !map.current) return;
    camera.current = mountCamera(
      box.current,
      map.current,
      labels.bounds,
      boxAround(
        layout.sites.map((site) => boxAt(site, 0)),
        CITY_MARGIN,
      ),
    );
    return camera.current.unmount;
  }, [labels]);

  const points = pointsToShow(stage);
  useEffect(() => camera.current?.reveal(points), [points.map(({ x, y }) => [x, y]).join()]);

  const { x, y, width, height } = labels.bounds;
  const viewBox = `${x} ${y} ${width} ${height}`;
  const [plan, choice, inspected] = [draft.plan.value, draft.choice.value, draft.inspected.value];

  function tapNearestCity({ target, clientX, clientY }: MouseEvent) {
    const toScreen = camera.current?.toScreen;
    if (!toScreen || (target as Element).closest("[data-city], [data-way]")) return;
    const away = (site: Site) => distance(toScreen(site), { x: clientX, y: clientY });
    const nearest = cheapest(layout.sites, away);
    if (away(nearest) < FINGER_REACH) draft.tap(nearest.id);
  }

  function cancel() {
    const chosen = plan ? cityOf(plan) : inspected;
    if (chosen) focusSite(chosen);
    draft.clear();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it
    <div
      class={`ce-board ${play.pending.value ? "ce-pending" : ""}`}
      data-corner={labels.corner}
      onKeyDown={({ key }) => key === "Escape" && cancel()}
    >
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset does not scroll reliably */}
      <div ref={box} id={MAP_ID} class="ce-viewport" role="group" aria-label={t("map")} tabindex={-1}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard reaches the cities themselves */}
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it passes a tap beside a city on to that city */}
        <div class="ce-sheet" onClick={tapNearestCity}>
          <svg
            class={`ce-drawing ce-background ${layout.coasts ? "" : "ce-inland"}`}
            viewBox={viewBox}
            aria-hidden="true"
          >
            {terrain}
          </svg>
          <svg ref={map} class="ce-drawing ce-map" viewBox={viewBox} role="none">
            <g aria-hidden>
              <Ribbons stage={stage} />
              <Roads stage={stage} />
              <Suggestion stage={stage} />
            </g>
            <Cities stage={stage} />
            <g aria-hidden>
              <Names stage={stage} names={labels.names} />
              <Signposts stage={stage} />
            </g>
          </svg>
        </div>
      </div>
      <div class="ce-notes" data-guide="notes" {...restingOn(MAP_ID)}>
        {plan && <PlanCard stage={stage} plan={plan} />}
        {inspected && <SiteCard stage={stage} id={inspected} />}
        {choice && !inspected && <ChoiceCard stage={stage} {...choice} />}
      </div>
      {!plan && !inspected && !choice && !play.suggested.value && <IdleCard stage={stage} />}
      <div class="ce-zoom">
        <Button icon={plus} label={t("zoomIn")} onClick={() => camera.current?.zoom(ZOOM_STEP)} />
        <Button icon={minus} label={t("zoomOut")} onClick={() => camera.current?.zoom(1 / ZOOM_STEP)} />
      </div>
    </div>
  );
}
