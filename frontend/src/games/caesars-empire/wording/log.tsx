/** Turns each of the game's events into a line of the log. */

import skip from "icon:lucide/skip-forward";
import type { LogLine } from "../../../table/game";
import { SeatName } from "../../../ui/pieces/Emblem";
import { ART, TREASURES } from "../pieces/art";
import { Payout } from "../pieces/pieces";
import type { Stage } from "../stage";
import { t } from "../texts/en.ftl";
import type { GameEvent } from "../types.gen";

export function describe(stage: Stage, event: GameEvent): LogLine {
  const who = "seat" in event && <SeatName seat={stage.seats.value[event.seat]} />;
  switch (event.type) {
    case "start_drawn":
      return { icon: ART.rome, text: t("log-starts", { who }) };
    case "claimed": {
      const city = <b>{stage.layout.site(event.city).name}</b>;
      const sentence = t("log-claims", { who, city, n: event.roads, treasure: event.treasure });
      return {
        icon: TREASURES[event.treasure],
        text: (
          <>
            {sentence} <Payout stage={stage} points={event.points} />
          </>
        ),
      };
    }
    case "skipped":
      return { icon: skip, text: t("log-skipped", { who }) };
    case "roads_ran_out":
      return { icon: ART.road, text: t("log-roadsRanOut", { n: event.unclaimed }) };
  }
}
