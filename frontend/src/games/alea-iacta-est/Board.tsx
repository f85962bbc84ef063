/** The board: the tray with the dice, the buildings, and one player's holdings. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { place } from "../../table/animation/cues";
import { followKeyboard, useLead } from "../../ui/keyboard/focus";
import { SeatName } from "../../ui/pieces/Emblem";
import { BuildingView } from "./buildings/BuildingView";
import { Holdings } from "./holdings/Holdings";
import { buildingsIn } from "./pieces/art";
import type { OnStage } from "./stage";
import { t } from "./texts/en.ftl";
import { Tray } from "./tray/Tray";
import "./board.css";
import "./phone.css";

/** As in phone.css. */
const NARROW = 880;

export function Board({ stage }: OnStage) {
  const { draft, game, me, seats } = stage;
  const { layout, phase } = game.value;
  const shown = me.value ?? ("seat" in phase ? phase.seat : undefined);
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(
      ([entry]) => (stage.isNarrow.value = (entry?.borderBoxSize[0]?.inlineSize ?? 0) < NARROW),
    );
    if (ref.current) resizing.observe(ref.current);
    return () => resizing.disconnect();
  }, [stage]);

  // A move begins at the dice or the prizes, unless the player is busy elsewhere, as in the chat.
  useLead(() => {
    const playing = document.activeElement?.matches("body, .board, .board *, .top-line-controls *");
    const first = ref.current?.querySelector<HTMLElement>("[role=toolbar] [tabindex='0']");
    if (draft.untouched.value && playing && first) followKeyboard(first);
  }, [game.value, draft.untouched.value]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Escape from the buttons inside
    <div
      ref={ref}
      class={`alea-board ${layout.temple ? "" : "no-temple"}`}
      style={{ "--columns": layout.columns }}
      onKeyDown={({ key }) => key === "Escape" && draft.clear()}
    >
      <Tray stage={stage} />
      {buildingsIn(layout).map((building) => (
        <BuildingView key={building} stage={stage} building={building} />
      ))}
      {shown !== undefined && (
        <div class="alea-own panel" data-guide="holdings" {...place(`holdings/${shown}`)}>
          <p class="alea-owner">
            {shown === me.value ? t("yourHoldings") : <SeatName seat={seats.value[shown]} />}
          </p>
          <Holdings stage={stage} seat={shown} />
        </div>
      )}
    </div>
  );
}
