import { SeatName } from "../../ui/Emblem";
import { BUILDINGS } from "./art";
import { Edifice } from "./buildings/Edifice";
import { Estate } from "./holdings/Estate";
import type { OnStage } from "./stage";
import { Tray } from "./Tray";
import { t } from "./texts";
import type { Building } from "./types.gen";
import "./board.css";

export function Board({ stage }: OnStage) {
  const { layout, phase } = stage.game.value;
  const own = stage.mine.value?.seat;
  const shown = own ?? ("seat" in phase ? phase.seat : undefined);
  const buildings = (Object.keys(BUILDINGS) as Building[]).filter(
    (each) => layout.temple || each !== "temple",
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Escape from the buttons inside
    <div
      class={`alea-board ${layout.temple ? "" : "no-temple"}`}
      onKeyDown={({ key }) => key === "Escape" && stage.draft.clear()}
    >
      <Tray stage={stage} />
      {buildings.map((building) => (
        <Edifice key={building} stage={stage} building={building} />
      ))}
      {shown !== undefined && (
        <section
          class="alea-own panel"
          data-guide="estate"
          aria-label={shown === own ? t().yourHoldings : stage.seats.value[shown]?.name}
        >
          {shown !== own && <SeatName seat={stage.seats.value[shown]} />}
          <Estate stage={stage} seat={shown} />
        </section>
      )}
    </div>
  );
}
