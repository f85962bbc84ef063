/** The dice being thrown, or during the evaluation its progress and the Senate cards to choose from. */

import { Button } from "../../ui/Button";
import { SeatName } from "../../ui/Emblem";
import { Icon } from "../../ui/Icon";
import { suggestedIf } from "../../ui/Suggested";
import { tip } from "../../ui/Tip";
import { toast } from "../../ui/Toast";
import { BUILDINGS } from "./art";
import { Choice } from "./buildings/Offer";
import { indicesOf } from "./draft";
import { followKeyboard } from "./focus";
import { Dice, Die } from "./pieces/Die";
import { SenateCard } from "./pieces/SenateCard";
import { Chip } from "./pieces/tiles";
import { CHOOSING_AT, colourOf, type OnStage } from "./stage";
import { t } from "./texts";
import type { Building, Placing } from "./types.gen";
import { wordPlacement } from "./wording";
import "./tray.css";

export function Tray({ stage }: OnStage) {
  const { phase, round, layout, last_lap } = stage.game.value;
  const offer = stage.mine.value?.offer ?? [];
  if (offer.length && (stage.draft.takes.value.length || stage.play.past)) {
    return (
      <section class="alea-tray alea-hand" data-guide="tray" aria-label={t().categories.senate}>
        {offer.map((id, slot) => (
          <Choice key={id} stage={stage} slot={slot}>
            <SenateCard components={stage.components} id={id} />
          </Choice>
        ))}
      </section>
    );
  }
  return (
    <section class="alea-tray" data-guide="tray">
      <Primer stage={stage} />
      <div class="alea-tray-head">
        <p class="alea-round">
          {t().round(round, layout.rounds)} {last_lap && <span class="badge urgent">{t().lastLap}</span>}
        </p>
        <p class="alea-note" aria-live="polite">
          <Note stage={stage} />
        </p>
        {(stage.draft.mayReroll.value || stage.play.suggested.value?.type === "reroll") && (
          <Reroll stage={stage} />
        )}
      </div>
      {phase.type === "placing" ? <Roll stage={stage} turn={phase} /> : <Progress stage={stage} />}
      <Menu stage={stage} />
    </section>
  );
}

/** The game in brief, until this player reaches for their first dice. */
function Primer({ stage: { components, draft, game, mine, play } }: OnStage) {
  const { round, players, phase } = game.value;
  const untouched = players[mine.value?.seat ?? -1]?.dice === components.dice_per_player;
  if (round > 1 || phase.type !== "placing" || !untouched || play.past) return null;
  if (draft.faces.value.length || draft.target.value || play.suggested.value) return null;
  return (
    <p class="alea-primer" data-primer>
      {t().primer}
    </p>
  );
}

function Note({ stage }: OnStage) {
  const { phase } = stage.game.value;
  const { plan, outcome, placing, takes } = stage.draft;
  if (phase.type === "over") return <>{t().over}</>;
  if (phase.type !== "placing") return <>{takes.value.length ? t().gainsShown : t().evaluation}</>;
  if (!placing.value) return t().rollOf(<SeatName seat={stage.seats.value[phase.seat]} />);
  if (!plan.value || !outcome.value) return <>{t().yourRoll}</>;
  return <>{wordPlacement(plan.value, outcome.value, stage.seats.value)}</>;
}

function Reroll({ stage: { draft, game, mine, play } }: OnStage) {
  const chips = game.value.players[mine.value?.seat ?? -1]?.chips ?? 0;
  const ready = draft.faces.value.length > 0;
  return (
    <Button
      class={`alea-reroll ${ready ? "" : "idle"}`}
      disabled={play.past}
      onClick={() => (ready ? draft.reroll() : toast(t().chooseToReroll))}
      {...tip(t().rerollCosts(chips))}
      {...suggestedIf(play.suggested.value?.type === "reroll")}
    >
      {t().reroll} <Chip /> {chips}
    </Button>
  );
}

function Roll({ stage, turn }: OnStage & { turn: Placing }) {
  const { draft } = stage;
  const { count, faces } = stage.spectacle.thrown.value;
  const fresh = indicesOf(faces === "all" ? turn.roll : faces, turn.roll);
  const advised = stage.play.suggested.value;
  const suggested = advised && "dice" in advised ? indicesOf(advised.dice, turn.roll) : [];
  return (
    <div class="alea-roll">
      {turn.roll.map((face, index) => (
        <button
          key={index}
          type="button"
          aria-label={t().die(face)}
          aria-pressed={draft.chosen.value.includes(index)}
          disabled={!draft.placing.value}
          onClick={() => draft.toggleDie(index)}
        >
          <span
            key={count}
            class={fresh.includes(index) ? "tumbling" : ""}
            style={{ "--nth": index }}
            {...suggestedIf(suggested.includes(index))}
          >
            <Die colour={colourOf(stage, turn.seat)} face={face} />
          </span>
        </button>
      ))}
    </div>
  );
}

function Menu({ stage }: OnStage) {
  const { draft, mine } = stage;
  const options = draft.menu.value;
  if (!options[0]) return null;
  return (
    <fieldset class="alea-menu panel">
      <legend>{t().placements(t().inside[options[0].building])}</legend>
      {options
        .toSorted((a, b) => b.dice.length - a.dice.length)
        .map((option, index) => (
          <Button
            key={option.dice.join()}
            ref={index ? undefined : followKeyboard}
            onClick={() => draft.pick(option)}
          >
            <Dice colour={colourOf(stage, mine.value?.seat ?? -1)} faces={option.dice} />
          </Button>
        ))}
    </fieldset>
  );
}

function Progress({ stage }: OnStage) {
  const { phase, layout } = stage.game.value;
  return (
    <ol class="alea-progress">
      {(Object.keys(BUILDINGS) as Building[])
        .filter((building) => layout.temple || building !== "temple")
        .map((building) => (
          <li key={building} aria-current={CHOOSING_AT[phase.type] === building ? "step" : undefined}>
            <Icon art={BUILDINGS[building].icon} size="1.7em" />
            {t().buildings[building]}
          </li>
        ))}
    </ol>
  );
}
