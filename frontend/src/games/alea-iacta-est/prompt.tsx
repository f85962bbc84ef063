/** The game's part of the top line: what to do now, and the buttons that confirm or cancel a move. */

import cross from "icon:lucide/x";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/controls/Button";
import { followKeyboard } from "../../ui/keyboard/focus";
import { t as ui } from "../../ui/texts/en.ftl";
import { buildingsIn } from "./pieces/art";
import { Dice } from "./pieces/Die";
import { facesInWords } from "./pieces/names";
import { colourOf, type OnStage, type Stage } from "./stage";
import { t } from "./texts/en.ftl";
import type { Placing } from "./types.gen";
import { namePlacement, nameTake, prizeName } from "./wording/moves";

export function prompt(stage: Stage): ComponentChildren {
  const { draft, game, me } = stage;
  const { phase } = game.value;
  if (phase.type === "over") return null;
  if (phase.seat !== me.value) return t(`waiting-${phase.type}`);
  if (phase.type !== "placing") {
    const name = prizeName(draft.action.value, stage.play.state.value);
    return name ? t("prompt-take", { prize: <bdi translate>{name}</bdi> }) : t(`prompt-${phase.type}`);
  }
  // The prompt is announced, and no event tells of a roll.
  const roll = <span class="visually-hidden">{t("youRolled", { faces: facesInWords(phase.roll) })} </span>;
  return [draft.untouched.value && roll, nextStep(stage, phase)];
}

function nextStep(stage: Stage, turn: Placing): ComponentChildren {
  const { draft, game } = stage;
  const plan = draft.plan.value;
  if (plan)
    return t("prompt-place", {
      dice: <Dice colour={colourOf(stage, turn.seat)} faces={plan.dice} />,
      building: plan.building,
    });
  if (draft.menu.value.length) return t("prompt-choosePlacement");
  if (draft.onlyLatrine.value)
    return draft.mayReroll.value ? t("prompt-latrineOrReroll") : t("prompt-onlyLatrine");
  if (!draft.faces.value.length) return t("prompt-chooseDice");
  const open = buildingsIn(game.value.layout).filter((building) => draft.fitting(building).length);
  if (open.length)
    return t("prompt-chooseBuilding", { open: open.map((building) => t(`building-${building}`)).join(", ") });
  return draft.mayReroll.value ? t("prompt-onlyReroll") : t("prompt-noBuilding");
}

export function Controls({ stage: { draft, play } }: OnStage) {
  const action = draft.action.value;
  if (draft.untouched.value) return null;
  const onKeyDown = ({ key }: KeyboardEvent) => key === "Escape" && draft.clear();
  return (
    <>
      {action && (
        <Button
          key={JSON.stringify(action)}
          tone="primary"
          aria-label={
            action.type === "place" ? namePlacement(action) : nameTake(action, null, play.state.value)
          }
          data-confirm
          ref={followKeyboard}
          onClick={draft.confirm}
          onKeyDown={onKeyDown}
        >
          {action.type === "place" ? t("place") : t("take")}
        </Button>
      )}
      <Button icon={cross} label={ui("cancel")} onClick={draft.clear} onKeyDown={onKeyDown} />
    </>
  );
}
