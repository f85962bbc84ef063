import { Emblem } from "../../../ui/pieces/Emblem";
import { Summary } from "../holdings/Summary";
import type { OnStage } from "../stage";
import { t } from "../texts/en.ftl";
import { capitalOf } from "../wording/capital";

/** Shown beside the map while no place is chosen: a summary of the rules until your first city, then your holdings. */
export function IdleCard({ stage }: OnStage) {
  const { you, table } = stage.play.state.value;
  const own = table.seats[you.seat ?? -1];
  if (you.seat === null || !own || table.status !== "playing") return null;
  if (stage.ownership.value.holdings[you.seat]?.cities.length) {
    return (
      <div class="ce-own">
        <Emblem colour={own.colour} />
        <Summary stage={stage} seat={you.seat} />
      </div>
    );
  }
  return (
    <p class="ce-primer panel" data-primer>
      {t("primer", { rome: capitalOf(stage.components) })}
    </p>
  );
}
