import { useEffect, useRef } from "preact/hooks";
import { toast } from "../../../ui/feedback/Toast";
import { scrollBehaviour } from "../../../ui/motion";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { facesInWords } from "../pieces/names";
import { CHOOSING_AT, type OnStage, type Stage } from "../stage";
import { t } from "../texts/en.ftl";
import type { Building } from "../types.gen";
import { Awards } from "./Awards";
import { groupsIn, ruleOf, sittersIn } from "./contents";
import { Bench, Colonnade, Facade, Groups } from "./Facade";
import { Offer } from "./Offer";

type Props = OnStage & { building: Building };

/** A building with the dice that lie in it, and on its steps what there is to win. */
export function Edifice({ stage, building }: Props) {
  const { draft, game } = stage;
  const ref = useRef<HTMLDivElement>(null);
  const evaluating = CHOOSING_AT[game.value.phase.type] === building;
  // On a phone, the tray and its menu may lie over the building where the move is to be made.
  const needed =
    (evaluating && draft.takes.value.length > 0) ||
    (building === "latrine" && draft.onlyLatrine.value) ||
    draft.menu.value[0]?.building === building;
  useEffect(() => {
    if (needed) ref.current?.scrollIntoView({ block: "nearest", behavior: scrollBehaviour() });
  }, [needed]);

  const objection = draft.objection.value;
  return (
    <div
      ref={ref}
      class="alea-building"
      data-building={building}
      data-mood={evaluating ? "evaluating" : moodOf(stage, building)}
    >
      <Door stage={stage} building={building} />
      <Offer stage={stage} building={building} />
      <Awards stage={stage} building={building} />
      {objection?.building === building && (
        <p class="alea-objection" role="alert">
          {objection.why}
        </p>
      )}
    </div>
  );
}

/** A closed one can be pressed too, and then says why it is closed. */
function Door({ stage, building }: Props) {
  const { draft, game, play } = stage;
  const advised = play.suggested.value;
  const rule = ruleOf(stage, building);
  const groups = groupsIn(stage, building);
  const sitters = building === "latrine" ? sittersIn(stage) : [];
  const lying = [...groups, ...sitters].map(({ about }) => about).join(" ");
  const inPlay = draft.placing.value && draft.onlyLatrine.value === (building === "latrine");
  return (
    <button
      type="button"
      class="alea-facade"
      aria-description={`${rule}. ${lying || t("noDice")}`}
      aria-pressed={draft.placing.value ? draft.target.value === building : undefined}
      tabIndex={inPlay ? 0 : -1}
      onClick={() => (draft.placing.value ? draft.tapBuilding(building) : toast(`${rule}.`))}
      {...suggestedIf(advised?.type === "place" && advised.building === building)}
    >
      <span class="visually-hidden">{nameOf(stage, building)}</span>
      <Facade building={building}>
        {building === "latrine" ? (
          <Bench sitters={sitters} />
        ) : building === "forum" ? (
          <Colonnade columns={game.value.layout.columns} groups={groups} />
        ) : (
          <Groups building={building} groups={groups} />
        )}
        <span class="alea-rule">{rule}</span>
      </Facade>
    </button>
  );
}

function nameOf({ draft }: Stage, building: Building): string {
  const name = t(`building-${building}`);
  if (!draft.placing.value) return name;
  const [first, ...others] = draft.fitting(building);
  if (others.length) return t("door-offers", { building: name, n: others.length + 1 });
  if (first) return t("door-takes", { building: name, faces: facesInWords(first.dice) });
  if (building === "latrine" && !draft.onlyLatrine.value) return t("door-unneeded", { building: name });
  return draft.faces.value.length
    ? t("door-refuses", { building: name })
    : t("door-closed", { building: name });
}

function moodOf({ draft }: Stage, building: Building) {
  if (!draft.placing.value) return undefined;
  if (draft.target.value === building) return "target";
  if (!draft.fitting(building).length) return "closed";
  return draft.faces.value.length ? "lit" : "open";
}
