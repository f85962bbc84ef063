/** The rounds, the current round's phases and the next fight. */

import { place } from "../../../table/animation/cues";
import { tip } from "../../../ui/feedback/Tip";
import { toast } from "../../../ui/feedback/Toast";
import { Icon } from "../../../ui/Icon";
import { roman } from "../../../ui/pieces/roman";
import { ART } from "../art";
import { gaulsRange } from "../card-index";
import { unsettledFight } from "../city/city-view";
import { Chip } from "../pieces/Chips";
import { Labelled } from "../pieces/Spoken";
import type { OnStage } from "../state/stage";
import { t } from "../texts/en.ftl";
import type { Phase } from "../types";
import type { Components } from "../types.gen";
import "./round-track.css";
import { fightRounds } from "../card-index";

const PHASES = ["draft", "play", "fight", "upkeep", "activate", "lastPlay"] as const;
const DRAFT = PHASES.indexOf("draft");
const PLAY = PHASES.indexOf("play");
const FIGHT = PHASES.indexOf("fight");
const ACTIVATE = PHASES.indexOf("activate");
const LAST_PLAY = PHASES.indexOf("lastPlay");

/** The index of a phase on the track. Upkeep asks nobody anything, so the marker never rests there. */
export function stepOf(phase: Phase): number | null {
  switch (phase.type) {
    case "choosing":
    case "picking":
      return DRAFT;
    case "playing":
      return phase.last ? LAST_PLAY : PLAY;
    case "searching":
    case "threatened":
      return phase.then ? stepOf(phase.then) : FIGHT;
    case "discarding":
      return PLAY;
    case "arming":
      return FIGHT;
    case "activating":
      return ACTIVATE;
    case "over":
      return null;
  }
}

export function phasesOf({ rounds }: Components, round: number): string[] {
  return PHASES.slice(0, round === rounds ? undefined : LAST_PLAY).map((phase) => t(`phase-${phase}`));
}

export function RoundTrack({ stage }: OnStage) {
  const { components } = stage;
  const { round, phase, next_fight } = stage.game.value;
  const unsettled = unsettledFight(stage.game.value);
  const step = stepOf(phase);
  const fightsNow = fightRounds(components).includes(round);
  return (
    <div class="pr-track" data-guide="track" {...place("track")}>
      <ol class="pr-rounds" aria-label={t("rounds")}>
        {Array.from({ length: components.rounds }, (_, index) => (
          <Round key={index} stage={stage} round={index + 1} />
        ))}
      </ol>
      <ol class="pr-phases" aria-label={t("phasesOfRound")}>
        {phasesOf(components, round).map((name, index) => (
          <li
            key={name}
            aria-current={index === step ? "step" : undefined}
            data-skipped={(index === FIGHT && !fightsNow) || undefined}
          >
            {name}
            {index === FIGHT && !fightsNow && <span class="visually-hidden">, {t("skipped")}</span>}
          </li>
        ))}
      </ol>
      {unsettled && (
        <p class="pr-next-fight">
          {t("fight-gauls")} <Chip of="strength" value={unsettled.gauls.strength} />
        </p>
      )}
      {!unsettled && next_fight !== null && (
        <p
          class="pr-next-fight"
          {...tip(t("fightIn", { round: next_fight, range: gaulsRange(components, next_fight) }))}
        >
          {t("nextFight", { round: next_fight })}
          <Chip of="strength" value={gaulsRange(components, next_fight)} />
        </p>
      )}
    </div>
  );
}

function Round({ stage, round }: OnStage & { round: number }) {
  const { components } = stage;
  const game = stage.game.value;
  const hasFight = fightRounds(components).includes(round);
  const fought = game.fights.find((fight) => fight.gauls.round === round);
  const ahead = hasFight
    ? t("fightIn", { round, range: gaulsRange(components, round) })
    : t("round", { round });
  const hint = fought ? t("reviewFight", { round }) : ahead;

  function open() {
    if (fought) stage.fight.value = fought;
    else if (hasFight) stage.openFight.value = round;
    else toast(hint);
  }

  return (
    <li aria-current={round === game.round ? "step" : undefined} data-past={round < game.round || undefined}>
      <button type="button" tabIndex={round === game.round ? 0 : -1} onClick={open} {...tip(hint)}>
        <Labelled label={hint}>
          {roman(round)}
          {hasFight && <Icon art={ART.gauls} size="1.05em" class={round === game.next_fight ? "next" : ""} />}
        </Labelled>
      </button>
    </li>
  );
}
