import minus from "icon:lucide/minus";
import plus from "icon:lucide/plus";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { restingOn } from "../../ui/keyboard/focus";
import { ChoiceCard } from "./cards/ChoiceCard";
import { AtHand } from "./cards/IdleCard";
import { PlanCard } from "./cards/PlanCard";
import { SiteCard } from "./cards/SiteCard";
import { Cities, Names } from "./map/Cities";
import { type Camera, mountCamera } from "./map/camera/camera";
import { sightsOf } from "./map/camera/points-to-show";
import { focusSite, MAP_ID } from "./map/focus";
import { letter } from "./map/layout/labels";
import { Tribute } from "./map/PayoutAnimation";
import { Roads } from "./map/Roads";
import { Terrain } from "./map/Terrain";
import { Ribbons, Signposts, Suggestion } from "./map/Ways";
import { cityOf } from "./ownership";
import type { OnStage } from "./stage";
import { t } from "./texts/en.ftl";
import "./board.css";
import "./cards/cards.css";
import "./map/map.css";

const ZOOM_STEP = 1.4;

export function Board({ stage }: OnStage) {
  const { atlas, draft, play } = stage;
  const box = useRef<HTMLDivElement>(null);
  const map = useRef<SVGSVGElement>(null);
  const camera = useRef<Camera | null>(null);
  const lettering = useMemo(() => letter(atlas), [atlas]);
  const terrain = useMemo(() => <Terrain atlas={atlas} lettering={lettering} />, [lettering]);

  useLayoutEffect(() => {
    if (!box.current || !map.current) return;
    camera.current = mountCamera(box.current, map.current, lettering.bounds);
    camera.current.centreOn(atlas.rome);
    return camera.current.unmount;
  }, [lettering]);

  const sights = sightsOf(stage);
  useEffect(() => camera.current?.reveal(sights), [sights.map(({ x, y }) => [x, y]).join()]);

  const { x, y, width, height } = lettering.bounds;
  const [plan, choice, inspected] = [draft.plan.value, draft.choice.value, draft.inspected.value];

  function cancel() {
    const chosen = plan ? cityOf(plan) : inspected;
    if (chosen) focusSite(chosen);
    draft.clear();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it
    <div
      class={`ce-board ${play.pending.value ? "ce-pending" : ""}`}
      data-corner={lettering.corner}
      onKeyDown={({ key }) => key === "Escape" && cancel()}
    >
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset does not scroll reliably */}
      <div ref={box} id={MAP_ID} class="ce-viewport" role="group" aria-label={t("map")} tabindex={-1}>
        <svg
          ref={map}
          class={`ce-drawing ce-map ${atlas.coasts ? "" : "ce-inland"}`}
          viewBox={`${x} ${y} ${width} ${height}`}
          role="none"
        >
          <g aria-hidden>
            {terrain}
            <Ribbons stage={stage} />
            <Roads stage={stage} />
            <Suggestion stage={stage} />
          </g>
          <Cities stage={stage} />
          <g aria-hidden>
            <Names stage={stage} names={lettering.names} />
            <Signposts stage={stage} />
            <Tribute stage={stage} />
          </g>
        </svg>
      </div>
      <div class="ce-notes" data-guide="notes" {...restingOn(MAP_ID)}>
        {plan && <PlanCard stage={stage} plan={plan} />}
        {inspected && <SiteCard stage={stage} id={inspected} />}
        {choice && !inspected && <ChoiceCard stage={stage} {...choice} />}
      </div>
      {!plan && !inspected && !choice && !play.suggested.value && <AtHand stage={stage} />}
      <div class="ce-zoom">
        <Button icon={plus} label={t("zoomIn")} onClick={() => camera.current?.zoom(ZOOM_STEP)} />
        <Button icon={minus} label={t("zoomOut")} onClick={() => camera.current?.zoom(1 / ZOOM_STEP)} />
      </div>
    </div>
  );
}
