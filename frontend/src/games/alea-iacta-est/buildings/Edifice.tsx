import { useEffect, useRef } from "preact/hooks";
import { prefersReducedMotion } from "../../../ui/motion";
import { suggestedIf } from "../../../ui/Suggested";
import { toast } from "../../../ui/Toast";
import { BUILDINGS } from "../art";
import { CHOOSING_AT, type OnStage, type Stage } from "../stage";
import { t } from "../texts";
import type { Building } from "../types.gen";
import { Awards } from "./Awards";
import { Interior } from "./Interior";
import { Offer } from "./Offer";
import { Roof } from "./roofs";
import "./buildings.css";

/** A building with the dice that lie in it, and on its steps what there is to win. */
export function Edifice({ stage, building }: OnStage & { building: Building }) {
  const { draft, game } = stage;
  const ref = useRef<HTMLElement>(null);
  const evaluating = CHOOSING_AT[game.value.phase.type] === building;
  const advised = stage.play.suggested.value;
  // On a phone, the tray and its menu may lie over the building where the move is to be made.
  const needed =
    (evaluating && draft.takes.value.length > 0) ||
    (building === "latrine" && draft.onlyLatrine.value) ||
    draft.menu.value[0]?.building === building;
  useEffect(() => {
    const behavior = prefersReducedMotion() ? "auto" : "smooth";
    if (needed) ref.current?.scrollIntoView({ block: "nearest", behavior });
  }, [needed]);

  const rule = ruleOf(stage, building);
  const objection = draft.objection.value;
  return (
    <section
      ref={ref}
      class="alea-building"
      aria-label={t().buildings[building]}
      data-building={building}
      data-mood={evaluating ? "evaluating" : moodOf(stage, building)}
    >
      <button
        type="button"
        class="alea-facade"
        aria-pressed={draft.target.value === building}
        onClick={() => (draft.placing.value ? draft.tapBuilding(building) : toast(`${rule}.`))}
        {...suggestedIf(advised?.type === "place" && advised.building === building)}
      >
        <Roof building={building} />
        <span class="alea-frieze">{BUILDINGS[building].inscription}</span>
        <span class="alea-hall">
          <Interior stage={stage} building={building} />
          <span class="alea-rule">{rule}</span>
        </span>
      </button>
      <Offer stage={stage} building={building} />
      <Awards stage={stage} building={building} />
      {objection?.building === building && (
        <p class="alea-objection" role="alert">
          {objection.why}
        </p>
      )}
    </section>
  );
}

function moodOf({ draft }: Stage, building: Building) {
  if (!draft.placing.value) return undefined;
  if (draft.target.value === building) return "target";
  if (!draft.accepts(building)) return "closed";
  return draft.faces.value.length ? "lit" : "open";
}

function ruleOf({ components, mine }: Stage, building: Building): string {
  const demand = building === "temple" && mine.value?.temple;
  return demand
    ? t().templeDemand(demand.dice, demand.least_sum)
    : t().takes(components.forum_pair_sum)[building];
}
