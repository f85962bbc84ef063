import { place } from "../../../table/animation/cues";
import { toast } from "../../../ui/feedback/Toast";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { facesInWords } from "../pieces/names";
import { CHOOSING_AT, type OnStage, type Stage } from "../stage";
import { t } from "../texts/en.ftl";
import type { Building } from "../types.gen";
import { Awards } from "./Awards";
import { groupsIn, latrineDice, ruleOf } from "./contents";
import { Bench, Colonnade, Facade, Groups } from "./Facade";
import { Offer } from "./Offer";

type Props = OnStage & { building: Building };

/** A building with the dice that lie in it, and on its steps what there is to win. */
export function BuildingView({ stage, building }: Props) {
  const { draft, game } = stage;
  const evaluating = CHOOSING_AT[game.value.phase.type] === building;
  const refusal = draft.refusal.value;
  return (
    <div
      class="alea-building"
      data-building={building}
      {...place(building)}
      data-status={evaluating ? "evaluating" : statusOf(stage, building)}
    >
      <BuildingButton stage={stage} building={building} />
      <Offer stage={stage} building={building} />
      <Awards stage={stage} building={building} />
      {refusal?.building === building && (
        <p class="alea-refusal" role="alert">
          {refusal.why}
        </p>
      )}
    </div>
  );
}

/** The button that places dice in a building. A closed building can be pressed too, and then says why. */
function BuildingButton({ stage, building }: Props) {
  const { draft, game, play } = stage;
  const advised = play.suggested.value;
  const rule = ruleOf(stage, building);
  const groups = groupsIn(stage, building);
  const piles = building === "latrine" ? latrineDice(stage) : [];
  const lying = [...groups, ...piles].map(({ about }) => about).join(" ");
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
          <Bench piles={piles} />
        ) : building === "forum" ? (
          <Colonnade columns={game.value.layout.columns} groups={groups} />
        ) : (
          <Groups building={building} groups={groups} isNarrow={stage.isNarrow.value} />
        )}
        {building !== "temple" && building !== "senate" && <span class="alea-rule">{rule}</span>}
      </Facade>
    </button>
  );
}

function nameOf({ draft }: Stage, building: Building): string {
  const name = t(`building-${building}`);
  if (!draft.placing.value) return name;
  const [first, ...others] = draft.fitting(building);
  if (others.length) return t("buildingButton-offers", { building: name, n: others.length + 1 });
  if (first) return t("buildingButton-takes", { building: name, faces: facesInWords(first.dice) });
  if (building === "latrine" && !draft.onlyLatrine.value)
    return t("buildingButton-unneeded", { building: name });
  return draft.faces.value.length
    ? t("buildingButton-refuses", { building: name })
    : t("buildingButton-closed", { building: name });
}

function statusOf({ draft }: Stage, building: Building) {
  if (!draft.placing.value) return undefined;
  if (draft.target.value === building) return "target";
  if (!draft.fitting(building).length) return "closed";
  return draft.faces.value.length ? "lit" : "open";
}
