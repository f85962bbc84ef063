/** The dice being thrown, or during the evaluation its progress and the Senate cards to choose from. */

import { useEffect } from "preact/hooks";
import { labelled } from "../../../i18n/format";
import { announce } from "../../../ui/feedback/Announcer";
import { Icon } from "../../../ui/Icon";
import { SeatName } from "../../../ui/pieces/Emblem";
import { Choices } from "../buildings/Choices";
import { tilesAt } from "../buildings/Offer";
import { BUILDINGS, buildingsIn } from "../pieces/art";
import { cardEffect } from "../pieces/card-texts";
import { Die } from "../pieces/Die";
import { SenateCard } from "../pieces/SenateCard";
import { Pile } from "../pieces/tiles";
import { CHOOSING_AT, colourOf, type OnStage } from "../stage";
import { t } from "../texts/en.ftl";
import { wordPlacement } from "../wording/moves";
import { Menu } from "./Menu";
import { Reroll, Roll } from "./Roll";
import "./tray.css";

export function Tray({ stage }: OnStage) {
  const { components, draft, play } = stage;
  const { phase, round, layout, last_lap } = stage.game.value;
  const offer = stage.own.value?.offer ?? [];
  const tiles =
    stage.isNarrow.value && draft.takes.value.length > 0 && tilesAt(stage, CHOOSING_AT[phase.type]);

  if (offer.length && (draft.takes.value.length || play.past)) {
    const cards = offer.map((id) => ({
      piece: <SenateCard components={components} id={id} />,
      effect: cardEffect(components, id),
    }));
    return (
      <div class="alea-tray panel" data-guide="tray">
        <Choices stage={stage} class="alea-hand" prizes={cards} />
      </div>
    );
  }
  return (
    <div class="alea-tray panel" data-guide="tray">
      <Primer stage={stage} />
      <div class="alea-tray-head">
        <p class="alea-round">
          {t("round", { n: round, of: layout.rounds })}{" "}
          {last_lap && <span class="badge urgent">{t("lastLap")}</span>}
        </p>
        <p class="alea-note">
          <Note stage={stage} />
        </p>
      </div>
      {phase.type === "placing" ? (
        <Roll stage={stage} turn={phase} />
      ) : tiles ? (
        <Choices stage={stage} class="alea-steps row" prizes={tiles} />
      ) : (
        <Progress stage={stage} />
      )}
      {(draft.mayReroll.value || play.suggested.value?.type === "reroll") && <Reroll stage={stage} />}
      {draft.menu.value[0] && (
        <Menu key={draft.target.value} stage={stage} building={draft.menu.value[0].building} />
      )}
    </div>
  );
}

/** A summary of the rules, shown until this player chooses their first dice. */
function Primer({ stage: { components, draft, game, me, play } }: OnStage) {
  const { round, players, phase } = game.value;
  const untouched = players[me.value ?? -1]?.dice === components.dice_per_player;
  if (round > 1 || phase.type !== "placing" || !untouched || play.past) return null;
  if (!draft.untouched.value || play.suggested.value) return null;
  return (
    <p class="alea-primer" data-primer>
      {t("primer")}
    </p>
  );
}

function Note({ stage }: OnStage) {
  const { phase } = stage.game.value;
  const { plan, outcome, placing, takes } = stage.draft;
  const preview = plan.value && outcome.value && wordPlacement(plan.value, outcome.value, stage.seats.value);
  useEffect(() => announce(preview), [outcome.value]);
  if (phase.type === "over") return <>{t("over")}</>;
  if (phase.type !== "placing") return <>{takes.value.length ? t("gainsShown") : t("evaluation")}</>;
  if (!placing.value) return t("rollOf", { who: <SeatName seat={stage.seats.value[phase.seat]} /> });
  if (preview) return <span class="alea-preview">{preview}</span>;
  return (
    <>
      <span class="alea-own-roll">{t("yourRoll")}</span>
      <RivalsDice stage={stage} />
    </>
  );
}

/** How many dice the others have left, which tells how soon the round may end. A phone shows no players beside the board. */
function RivalsDice({ stage }: OnStage) {
  return (
    <span class="alea-rivals">
      {t("othersHave")}
      {stage.game.value.players.map(
        ({ dice }, seat) =>
          seat !== stage.me.value && (
            <Pile
              key={seat}
              count={dice}
              about={labelled(stage.seats.value[seat]?.name ?? "", t("diceLeft", { n: dice }))}
            >
              <Die colour={colourOf(stage, seat)} />
            </Pile>
          ),
      )}
    </span>
  );
}

function Progress({ stage }: OnStage) {
  const { phase, layout } = stage.game.value;
  return (
    <ol class="alea-progress">
      {buildingsIn(layout).map((building) => (
        <li key={building} aria-current={CHOOSING_AT[phase.type] === building ? "step" : undefined}>
          <Icon art={BUILDINGS[building].icon} size="1.7em" />
          {t(`building-${building}`)}
        </li>
      ))}
    </ol>
  );
}
