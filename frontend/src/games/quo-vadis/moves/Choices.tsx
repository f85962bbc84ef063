import type { ComponentChildren } from "preact";
import { Icon } from "../../../ui/Icon";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { ART } from "../art";
import type { Road } from "../layout/layout";
import { Token } from "../pieces/pieces";
import { type Move, sameMove } from "../state/move-draft";
import type { OnStage } from "../state/stage";
import { t } from "../texts/table/en.ftl";
import { leadToConfirm } from "./keyboard-focus";
import { howTo, outcome, whyNot } from "./move-details";

/** What can be done in the committee that was tapped. */
export function Choices({ stage, committee }: OnStage & { committee: string }) {
  const { draft, plan } = stage;
  return (
    <section class="qv-card qv-choices" aria-label={plan.hall(committee).name}>
      <h2>{stage.hall(committee)}</h2>
      {draft.movesAt(committee).here.map((move) => (
        <Option key={move.type} stage={stage} move={move} art={<Icon art={ART.senator} size="1.7em" />}>
          <b>{move.type === "enter" ? t("enterHere") : t("recallHere")}</b>
        </Option>
      ))}
      {plan.roads.map((road) => road.start === committee && <Ways key={road.id} stage={stage} road={road} />)}
    </section>
  );
}

function Ways({ stage, road }: OnStage & { road: Road }) {
  const prospect = stage.own.value?.prospects[road.id];
  if (!prospect) return null;
  const moves = stage.draft.movesAlong(road.id);
  return (
    <>
      {(moves.length > 0 ? moves : [undefined]).map((move, index) => (
        <Option key={index} stage={stage} move={move} art={<Prize stage={stage} path={road.id} />}>
          <b>{t("advanceTo", { committee: stage.hall(road.end) })}</b>
          <span>{move ? howTo(stage, move) : whyNot(stage, prospect)}</span>
          {move && <span class="visually-hidden">{outcome(stage, move)}</span>}
        </Option>
      ))}
    </>
  );
}

/** What the path wins. */
export function Prize({ stage: { game }, path }: OnStage & { path: string }) {
  const laurel = game.value.spaces[path];
  if (game.value.caesar === path) return <Icon art={ART.caesar} size="1.7em" />;
  return laurel ? <Token {...laurel} /> : <Icon art={ART.advance} size="1.7em" />;
}

type OptionProps = OnStage & { move: Move | undefined; art: ComponentChildren; children: ComponentChildren };

export function Option({ stage: { draft, play }, move, art, children }: OptionProps) {
  return (
    <button
      type="button"
      class="qv-option"
      aria-disabled={!move}
      aria-pressed={Boolean(move) && sameMove(move, draft.move.value)}
      onClick={() => {
        if (!move) return;
        draft.choose(move);
        leadToConfirm();
      }}
      {...suggestedIf(sameMove(move, play.suggested.value))}
    >
      <span aria-hidden="true">{art}</span>
      <span>{children}</span>
    </button>
  );
}
