/** The rolled dice, as buttons to choose them by, and the button that rerolls them. */

import { Button } from "../../../ui/controls/Button";
import { tip } from "../../../ui/feedback/Tip";
import { toast } from "../../../ui/feedback/Toast";
import { useArrowKeys } from "../../../ui/keyboard/arrows";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { indicesOf } from "../draft";
import { facesInWords } from "../pieces/names";
import { Chip } from "../pieces/tiles";
import { colourOf, type OnStage } from "../stage";
import { t } from "../texts/en.ftl";
import type { Placing } from "../types.gen";
import { ThrownDie } from "./ThrownDie";

export function Roll({ stage, turn: { seat, roll } }: OnStage & { turn: Placing }) {
  const { draft } = stage;
  const { count, faces } = stage.animations.thrown.value;
  const fresh = indicesOf(faces === "all" ? roll : faces, roll);
  const advised = stage.play.suggested.value;
  const suggested = advised && "dice" in advised ? indicesOf(advised.dice, roll) : [];
  const keys = useArrowKeys([...roll.keys()], t("yourRoll"));
  const own = draft.placing.value;
  return (
    <div class="alea-roll" {...(own ? keys.row : { role: "img", "aria-label": facesInWords(roll) })}>
      {roll.map((face, index) => (
        <button
          key={index}
          type="button"
          aria-label={t("die", { face })}
          aria-pressed={draft.chosen.value.includes(index)}
          aria-hidden={!own}
          disabled={!own}
          onClick={() => draft.toggleDie(index)}
          {...keys.member(index)}
        >
          <span key={count} {...suggestedIf(suggested.includes(index))}>
            <ThrownDie
              colour={colourOf(stage, seat)}
              face={face}
              index={index}
              isFresh={fresh.includes(index)}
            />
          </span>
        </button>
      ))}
    </div>
  );
}

export function Reroll({ stage: { draft, game, me, play } }: OnStage) {
  const chips = game.value.players[me.value ?? -1]?.chips ?? 0;
  const ready = draft.faces.value.length > 0;
  return (
    <Button
      class={`alea-reroll ${ready ? "" : "idle"}`}
      disabled={play.past}
      onClick={() => (ready ? draft.reroll() : toast(t("chooseToReroll")))}
      {...tip(t("rerollCosts", { left: chips }))}
      {...suggestedIf(play.suggested.value?.type === "reroll")}
    >
      <span class="visually-hidden">
        {t("rerollNamed", { faces: ready ? facesInWords(draft.faces.value) : t("chosenDice"), left: chips })}
      </span>
      <span aria-hidden="true">
        {t("reroll")} <Chip /> {chips}
      </span>
    </Button>
  );
}
