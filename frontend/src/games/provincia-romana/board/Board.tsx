/** Lays out the whole board, with its overlays and dialogs. */

import { useEffect, useRef } from "preact/hooks";
import { Dialog } from "../../../ui/controls/Dialog";
import { SeatName } from "../../../ui/pieces/Emblem";
import { Card } from "../cards/Card";
import { explain } from "../cards/effects";
import { Status } from "../cards/Status";
import { BuildingSearch } from "../centre/BuildingSearch";
import { Centre } from "../centre/Centre";
import { City } from "../city/City";
import { CityList } from "../city/CityList";
import { Stock } from "../city/Summary";
import { ComingFight } from "../fight/ComingFight";
import { FightScene } from "../fight/FightScene";
import { focusNextStep, onKey, useFocusOnDecision } from "../moves/keyboard";
import type { OnStage } from "../state/stage";
import { BeginnerTip } from "./BeginnerTip";
import { Hand } from "./Hand";
import { RoundTrack } from "./RoundTrack";
import "./board.css";
import "./phone.css";

export function Board({ stage }: OnStage) {
  const [game, own, fight] = [stage.game.value, stage.own.value, stage.fight.value];
  const searching = own !== null && own.searching.length > 0;
  // A spectator follows whoever is to move.
  const seat = own?.seat ?? stage.play.state.value.turn[0] ?? game.start;
  const table = useRef<HTMLDivElement>(null);
  const task = stage.choice.actions.value.length > 0 && game.phase.type;
  const isWaiting = !task && game.phase.type !== "picking";
  // On a phone the board scrolls, and a new task is always at its top.
  useEffect(() => {
    if (task) table.current?.parentElement?.scrollTo({ top: 0 });
  }, [task]);
  useFocusOnDecision(stage);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: these events bubble up from the pieces, which are buttons
    <div ref={table} class="pr-table" onClick={focusNextStep} onKeyDown={(event) => onKey(stage, event)}>
      <div
        class="pr-board"
        data-phase={game.phase.type}
        data-waiting={isWaiting || undefined}
        inert={fight !== null || searching}
      >
        <RoundTrack stage={stage} />
        <CityList stage={stage} />
        {own && (
          <div class="pr-own-stock" data-guide="stock" aria-hidden="true">
            <Stock stage={stage} seat={own.seat} />
          </div>
        )}
        {own && <BeginnerTip stage={stage} />}
        <Centre stage={stage} />
        <City stage={stage} seat={seat} />
        {own && <Hand stage={stage} own={own} />}
      </div>
      {fight ? (
        <FightScene stage={stage} fight={fight} />
      ) : (
        searching && <BuildingSearch key={own.searching.join()} stage={stage} own={own} />
      )}
      <CityDialog stage={stage} />
      <CardDialog stage={stage} />
      <ComingFight stage={stage} />
    </div>
  );
}

function CityDialog({ stage }: OnStage) {
  const seat = stage.openCity.value;
  if (seat === null) return null;
  return (
    <Dialog
      wide
      title={<SeatName seat={stage.seats.value[seat]} />}
      onClose={() => (stage.openCity.value = null)}
    >
      <City stage={stage} seat={seat} />
    </Dialog>
  );
}

function CardDialog({ stage }: OnStage) {
  const card = stage.openCard.value;
  if (card === null) return null;
  const face = stage.cardIndex.face(card);
  return (
    <Dialog title={<bdi>{stage.cardIndex.name(card)}</bdi>} onClose={() => (stage.openCard.value = null)}>
      <div class="pr-card-dialog">
        <Card face={face} />
        <div class="stack">
          <p>{explain(face)}</p>
          {stage.own.value?.hand.includes(card) && <Status prospect={stage.own.value.prospects[card]} />}
        </div>
      </div>
    </Dialog>
  );
}
