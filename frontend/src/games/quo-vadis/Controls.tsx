/** The game's part of the top line. */

import type { ComponentChildren } from "preact";
import { Button } from "../../ui/controls/Button";
import { suggestedIf } from "../../ui/pieces/Suggested";
import { t as ui } from "../../ui/texts/en.ftl";
import { Composer } from "./desk/Composer";
import type { Move } from "./draft";
import { cancel } from "./leading";
import { costOf, howTo, outcome } from "./outlook";
import { Token } from "./pieces";
import type { OnStage, Stage } from "./stage";
import { t } from "./texts/table";

export function prompt(stage: Stage): ComponentChildren {
  const { game, draft, me, mover, asked, received, who } = stage;
  const say = t().prompts;
  const { phase, talks } = game.value;
  const offer = received.value.at(-1);
  if (draft.move.value) return chosen(stage, draft.move.value);
  if (received.value.length > 1) return say.offers(received.value.length);
  if (offer) return say.offer(who(offer.author));
  if (asked.value) return say.asked(who(mover.value ?? -1));
  if (phase.type === "recalling") return phase.seat === me.value ? say.chooseRecall : say.othersRecall;
  if (game.value.bound) return mover.value === me.value ? say.bound : say.othersBound(who(mover.value ?? -1));
  if (mover.value !== me.value) return talks.motion ? say.joinIn : say.wait;
  if (phase.type === "placing_caesar") return say.caesarToo;
  if (draft.holdsCaesar.value) return say.chooseSpace;
  return talks.motion ? say.haggle : say.choose;
}

function chosen(stage: Stage, move: Move): ComponentChildren {
  const { game, plan, hall, route } = stage;
  const say = t().prompts;
  if (move.type === "move_caesar") return say.move_caesar(route(move.space));
  if ("committee" in move) return say[move.type](hall(move.committee));
  const laurel = game.value.caesar !== move.path && game.value.spaces[move.path];
  const way = say.advance(hall(plan.road(move.path).end), laurel && <Token {...laurel} />);
  const { agreed, atWorst } = costOf(stage, move);
  return [game.value.bound && `${say.agreed} `, way, agreed > 0 && `. ${say.cost(agreed, atWorst)}`];
}

export function Controls({ stage }: OnStage) {
  const { draft, play, sketches, me } = stage;
  const sketch = sketches.open.value;
  const move = draft.move.value;
  const [leave] = draft.listed("leave_caesar");

  function onKey(event: KeyboardEvent) {
    if (event.key === "Escape") cancel(draft);
  }

  return (
    <>
      {move && (
        <Button tone="primary" data-confirm onClick={draft.confirm} onKeyDown={onKey}>
          {t().confirm[move.type]}
          <span class="visually-hidden"> {inFull(stage, move)}</span>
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
          {t().leaveCaesar}
        </Button>
      )}
      {/* The top line is in sight on every tab of a phone, so the composer opens from here. */}
      {sketch && me.value !== null && !play.state.value.result && (
        <Composer stage={stage} sketch={sketch} seat={me.value} />
      )}
    </>
  );
}

/** The rest of the confirm button's name. */
function inFull(stage: Stage, move: Move): ComponentChildren {
  const say = t().inFull;
  if (move.type === "move_caesar") return say.move_caesar(stage.route(move.space));
  if ("committee" in move) return say[move.type](stage.hall(move.committee));
  const { start, end } = stage.plan.road(move.path);
  return [
    say[move.type](stage.hall(start), stage.hall(end)),
    " ",
    howTo(stage, move),
    ". ",
    outcome(stage, move),
  ];
}
