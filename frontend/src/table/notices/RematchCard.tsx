import gladius from "icon:game-icons/gladius";
import { gameTitle } from "../../games/registry";
import { api } from "../../net/api";
import { Link } from "../../ui/controls/Link";
import { useFetched } from "../../ui/fetched";
import { RematchButton } from "../end/RematchButton";
import { t as endTexts } from "../end/texts/en.ftl";
import { describeTableEvent } from "../log/table-events";
import type { Session } from "../session";
import { Card } from "./Card";
import { t } from "./texts/en.ftl";

/** Says that someone has asked for a rematch, and leads to its table. */
export function RematchCard({ session }: { session: Session }) {
  const { table, you } = session.state.value;
  const next = useFetched(() => api.table(table.rematch ?? ""), [table.rematch]).answer?.state;
  if (next?.game)
    return (
      <Card icon={gladius} title={t("rematchAsked")}>
        <Link to={`t/${table.rematch}`} class="button plain">
          {t("toRematch")}
        </Link>
      </Card>
    );
  const asked = session.feed.log.entries.value
    .flatMap(({ events }) => events)
    .findLast(({ type }) => type === "rematch");
  const title = asked ? describeTableEvent(asked, table.seats).text : t("rematchAsked");
  const otherGame =
    next && next.table.game !== table.game && t("rematchAt", { game: gameTitle(next.table.game) });
  return (
    <Card
      icon={gladius}
      title={title}
      detail={
        <>
          {otherGame} {t("rematchStarts")}
        </>
      }
      asking={you.seat !== null}
    >
      {you.seat === null ? (
        <Link to={`t/${table.rematch}`} class="button primary">
          {endTexts("watchRematch")}
        </Link>
      ) : (
        <RematchButton table={table} />
      )}
    </Card>
  );
}
