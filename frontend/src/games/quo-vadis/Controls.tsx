/** The prompt and the buttons in the top line. */

import type { ComponentChildren } from "preact";
import { Button } from "../../ui/controls/Button";
import { suggestedIf } from "../../ui/pieces/Suggested";
import { t as ui } from "../../ui/texts/en.ftl";
import { hidden } from "./labels/hidden";
import { cancel } from "./moves/keyboard-focus";
import { costOf, howTo, outcome } from "./moves/move-details";
import { Token } from "./pieces/pieces";
import type { Move } from "./state/move-draft";
import type { OnStage, Stage } from "./state/stage";
import { t } from "./texts/table/en.ftl";

export function prompt(stage: Stage): ComponentChildren {
  const { game, draft, me, mover, asked, received, who } = stage;

  const { phase, talks } = game.value;
  const offer = received.value.at(-1);
  if (draft.move.value) return chosen(stage, draft.move.value);
  if (received.value.length > 1) return t("prompts-offers", { n: received.value.length });
  if (offer) return t("prompts-offer", { who: who(offer.author) });
  if (asked.value) return t("prompts-asked", { who: who(mover.value ?? -1) });
  if (phase.type === "recalling")
    return phase.seat === me.value ? t("prompts-chooseRecall") : t("prompts-othersRecall");
  if (game.value.bound)
    return mover.value === me.value
      ? t("prompts-bound")
      : t("prompts-othersBound", { who: who(mover.value ?? -1) });
  if (mover.value !== me.value) return talks.motion ? t("prompts-joinIn") : t("prompts-wait");
  if (phase.type === "placing_caesar") return t("prompts-caesarToo");
  if (draft.holdsCaesar.value) return t("prompts-chooseSpace");
  return talks.motion ? t("prompts-haggle") : t("prompts-choose");
}

function chosen(stage: Stage, move: Move): ComponentChildren {
  const { game, own, layout, committeeName, pathName } = stage;

  if (move.type === "move_caesar") return t("chosen-move_caesar", { path: pathName(move.space) });
  if ("committee" in move) return t(`chosen-${move.type}`, { committee: committeeName(move.committee) });
  const laurel = own.value?.prospects[move.path]?.laurel;
  const prize = laurel && <Token {...laurel} />;
  const advance = t("chosen-advance", {
    to: committeeName(layout.path(move.path).end),
    prize,
    wins: !!prize,
  });
  const text = game.value.bound ? t("agreedMove", { move: advance }) : advance;
  const { agreed, atWorst } = costOf(stage, move);
  if (agreed === 0) return text;
  return t("pricedMove", { move: text, n: agreed, most: atWorst, mayOverpay: atWorst > agreed });
}

export function Controls({ stage }: OnStage) {
  const { draft, play } = stage;
  const move = draft.move.value;
  const [leave] = draft.listed("leave_caesar");

  function onKey(event: KeyboardEvent) {
    if (event.key === "Escape") cancel(draft);
  }

  return (
    <>
      {move && (
        <Button tone="primary" data-confirm onClick={draft.confirm} onKeyDown={onKey}>
          {confirmLabel(stage, move)}
        </Button>
      )}
      {(draft.committee.value || draft.holdsCaesar.value) && (
        <Button onClick={() => cancel(draft)} onKeyDown={onKey}>
          {ui("cancel")}
        </Button>
      )}
      {leave && !draft.holdsCaesar.value && (
        <Button
          data-continue
          onClick={() => play.act(leave)}
          {...suggestedIf(play.suggested.value?.type === leave.type)}
        >
          {t("leaveCaesar")}
        </Button>
      )}
    </>
  );
}

function confirmLabel(stage: Stage, move: Move): ComponentChildren {
  const { layout, committeeName, pathName } = stage;
  if (move.type === "move_caesar") return t("confirm-move_caesar", { hidden, path: pathName(move.space) });
  if ("committee" in move)
    return t(`confirm-${move.type}`, { hidden, committee: committeeName(move.committee) });
  const { start, end } = layout.path(move.path);
  const details = { how: howTo(stage, move), outcome: outcome(stage, move) };
  return t(`confirm-${move.type}`, {
    hidden,
    from: committeeName(start),
    to: committeeName(end),
    ...details,
  });
}
