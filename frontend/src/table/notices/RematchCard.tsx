import gladius from "icon:game-icons/gladius";
import { Link } from "../../ui/Link";
import { RematchButton } from "../end/RematchButton";
import { t as endTexts } from "../end/texts";
import { describeTableEvent } from "../log/table-events";
import type { Sitting } from "../sitting";
import { Card } from "./Card";
import { t } from "./texts";

export function RematchCard({ sitting }: { sitting: Sitting }) {
  const { table, you } = sitting.state.value;
  const asked = sitting.feed.log.entries.value
    .flatMap(({ events }) => events)
    .findLast(({ type }) => type === "rematch");
  const title = asked ? describeTableEvent(asked, table.seats).text : t().rematchAsked;
  return (
    <Card icon={gladius} title={title} detail={t().rematchStarts} asking={you.seat !== null}>
      {you.seat === null ? (
        <Link to={`t/${table.rematch}`} class="button primary">
          {endTexts().watchRematch}
        </Link>
      ) : (
        <RematchButton table={table} />
      )}
    </Card>
  );
}
