/** The card that lists the moves in the selected committee. */

import type { ComponentChildren } from "preact";
import { sameJson } from "../../../table/scene/same-json";
import { Icon } from "../../../ui/Icon";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { ART } from "../art";
import type { PlacedPath } from "../layout/layout";
import { Token } from "../pieces/pieces";
import type { Move } from "../state/move-draft";
import type { OnStage } from "../state/stage";
import { t } from "../texts/table/en.ftl";
import { focusConfirm } from "./keyboard-focus";
import { howTo, outcome, whyNot } from "./move-details";

export function Choices({ stage, committee }: OnStage & { committee: string }) {
  const { draft, layout } = stage;
  return (
    <section class="qv-card qv-choices" data-active aria-label={layout.committee(committee).name}>
      <h2>{stage.committeeName(committee)}</h2>
      {draft.movesAt(committee).here.map((move) => (
        <Option key={move.type} stage={stage} move={move} art={<Icon art={ART.senator} size="1.7em" />}>
          <b>{move.type === "enter" ? t("enterHere") : t("recallHere")}</b>
        </Option>
      ))}
      {layout.paths.map(
        (path) => path.start === committee && <PathOptions key={path.id} stage={stage} path={path} />,
      )}
    </section>
  );
}

function PathOptions({ stage, path }: OnStage & { path: PlacedPath }) {
  const prospect = stage.own.value?.prospects[path.id];
  if (!prospect) return null;
  const moves = stage.draft.movesAlong(path.id);
  return (
    <>
      {(moves.length > 0 ? moves : [undefined]).map((move, index) => (
        <Option key={index} stage={stage} move={move} art={<Prize stage={stage} path={path.id} />}>
          <b>{t("advanceTo", { committee: stage.committeeName(path.end) })}</b>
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
      aria-pressed={Boolean(move) && sameJson(move, draft.move.value)}
      onClick={() => {
        if (!move) return;
        draft.choose(move);
        focusConfirm();
      }}
      {...suggestedIf(sameJson(move, play.suggested.value))}
    >
      <span aria-hidden="true">{art}</span>
      <span>{children}</span>
    </button>
  );
}
