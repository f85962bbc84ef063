import { Dialog } from "../../ui/Dialog";
import { SeatName } from "../../ui/Emblem";
import { Card } from "./cards/Card";
import { explain } from "./cards/effects";
import { Status } from "./cards/Status";
import { Centre } from "./centre/Centre";
import { FightScene } from "./centre/FightScene";
import { Search } from "./centre/Search";
import { City, Stock } from "./city/City";
import { Province } from "./city/Province";
import { Hand } from "./Hand";
import type { OnStage } from "./stage";
import { Track } from "./Track";
import "./board.css";

export function Board({ stage }: OnStage) {
  const [game, own, fight] = [stage.game.value, stage.own.value, stage.fight.value];
  const searching = own !== null && own.searching.length > 0;
  // A spectator follows whoever is to move.
  const seat = own?.seat ?? stage.play.state.value.turn[0] ?? game.start;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape bubbles up from the pieces, which are buttons
    <div class="pr-table" onKeyDown={(event) => event.key === "Escape" && stage.choice.clear()}>
      <div class="pr-board" data-phase={game.phase.type} inert={fight !== null || searching}>
        <Track stage={stage} />
        <Province stage={stage} />
        {own && (
          <div class="pr-purse">
            <Stock stage={stage} seat={own.seat} />
          </div>
        )}
        <Centre stage={stage} />
        <City stage={stage} seat={seat} />
        {own && <Hand stage={stage} own={own} />}
      </div>
      {fight ? <FightScene stage={stage} fight={fight} /> : searching && <Search stage={stage} own={own} />}
      <Visit stage={stage} />
      <Inspection stage={stage} />
    </div>
  );
}

function Visit({ stage }: OnStage) {
  const seat = stage.visited.value;
  if (seat === null) return null;
  return (
    <Dialog
      wide
      title={<SeatName seat={stage.seats.value[seat]} />}
      onClose={() => (stage.visited.value = null)}
    >
      <City stage={stage} seat={seat} />
    </Dialog>
  );
}

function Inspection({ stage }: OnStage) {
  const card = stage.inspected.value;
  if (card === null) return null;
  const face = stage.catalogue.face(card);
  return (
    <Dialog title={stage.catalogue.name(card)} onClose={() => (stage.inspected.value = null)}>
      <div class="pr-inspection">
        <Card face={face} />
        <div class="stack">
          <p>{explain(face)}</p>
          {stage.own.value?.hand.includes(card) && <Status prospect={stage.own.value.prospects[card]} />}
        </div>
      </div>
    </Dialog>
  );
}
