/** The top line: what to do, what the chosen move would change, and the button that makes it. */

import cross from "icon:lucide/x";
import type { ComponentChildren } from "preact";
import { Button } from "../../../ui/controls/Button";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { t as ui } from "../../../ui/texts/en.ftl";
import { inWords, tokenInWords } from "../pieces/amounts";
import { Chips } from "../pieces/Chips";
import { Labelled } from "../pieces/Spoken";
import type { OnStage, Stage } from "../state/stage";
import { t as common } from "../texts/en.ftl";
import type { Action } from "../types.gen";
import { actionLabel, Lost } from "./action-words";
import { cancel } from "./keyboard";
import { t } from "./texts/en.ftl";

export function prompt(stage: Stage): ComponentChildren {
  if (stage.fight.value) return t("fought");
  const [action, preview] = [stage.choice.chosen.value?.action, stage.choice.preview.value];
  const changes = preview && (
    <>
      <Chips of={{ ...preview.stock, prestige: preview.prestige, military: preview.military }} sign={1} />
      <Lost of={preview.lost} />
    </>
  );
  const phase = stage.game.value.phase.type;
  if (stage.choice.actions.value.length === 0) return phase === "over" ? "" : t(`theirs-${phase}`);
  // The only building that can fall needs no touch, and its loss is still shown before it is confirmed.
  if (!action) return changes ? [task(stage), " ", changes] : task(stage);
  return (
    <span class="pr-preview">
      {/* The confirm button, which has the focus by now, names the move. */}
      <bdi aria-hidden="true">
        <b>{subject(stage, action)}</b>
      </bdi>{" "}
      {action.type === "choose_pile" && common(`deckHint-${action.deck}`)}
      {changes}
    </span>
  );
}

function task(stage: Stage): string {
  const [{ phase }, own] = [stage.game.value, stage.own.value];
  switch (phase.type) {
    case "picking":
      if (phase.deck !== "opes") return t("yours-picking");
      return phase.chooser === own?.seat ? t("yours-quaestor") : t("yours-produce");
    case "playing":
      return phase.last ? t("yours-last") : t("yours-playing");
    case "discarding": {
      const [marked, due] = [stage.choice.discards.value.length, own?.over_limit ?? 0];
      return marked > 0 && due > 1
        ? t("yours-marked", { n: marked, of: due })
        : t("yours-discarding", { n: due });
    }
    case "threatened": {
      const saving = stage.choice.actions.value.find((action) => action.type === "protect");
      if (saving)
        return t("yours-protect", { card: stage.cardIndex.name(saving.card), byGauls: !phase.then });
      if (phase.then) return t("yours-conspiracy");
      const atStake = stage.choice.actions.value.filter(({ type }) => type === "give_up");
      return atStake.length > 1 ? t("yours-gaulsChoice") : t("yours-gauls");
    }
    case "over":
      return "";
    default:
      return t(`yours-${phase.type}`);
  }
}

function subject({ cardIndex, game, seats }: Stage, action: Action): string {
  const { phase } = game.value;
  if ("building" in action) return cardIndex.name(action.building.card);
  if ("card" in action) return cardIndex.name(action.card);
  if (action.type === "choose_pile") return common(`deck-${action.deck}`);
  if (action.type === "commit") return tokenInWords(action.token, seats.value);
  if (action.type === "buy") return inWords({ wood: action.wood, stone: action.stone });
  if (action.type !== "pick" || phase.type !== "picking") return "";
  const card = phase.slots[action.slot]?.card;
  return card ? cardIndex.name(card) : common("faceDown");
}

export function Controls({ stage }: OnStage) {
  const { choice, fight, play } = stage;
  const action = choice.action.value;
  if (fight.value)
    return (
      <Button key="fight" tone="primary" data-continue onClick={() => (fight.value = null)}>
        {t("carryOn")}
      </Button>
    );
  if (action)
    return (
      <>
        <Button
          tone="primary"
          data-confirm
          onClick={choice.confirm}
          onKeyDown={({ key }) => key === "Escape" && cancel(stage)}
        >
          <Labelled label={t("confirm", { move: actionLabel(action, play.state.value) })}>
            {common(`verb-${action.type}`)}
          </Labelled>
        </Button>
        {choice.chosen.value && <Button icon={cross} label={ui("cancel")} onClick={() => cancel(stage)} />}
      </>
    );
  if (!choice.actions.value.some(({ type }) => type === "end_turn")) return null;
  const mayPlayOn = choice.actions.value.some((each) => "card" in each);
  return (
    <Button
      key="end"
      data-end-turn
      class={mayPlayOn ? "pr-end-early" : ""}
      {...suggestedIf(play.suggested.value?.type === "end_turn")}
      onClick={() => play.act({ type: "end_turn" })}
    >
      {common("verb-end_turn")}
    </Button>
  );
}
