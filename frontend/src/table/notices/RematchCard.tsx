import gladius from "icon:game-icons/gladius";
import { gameTitle } from "../../games/registry";
import { myId } from "../../identity/me";
import { dismissInvitation } from "../../invitations/invitations";
import { t as invitationTexts } from "../../invitations/texts/en.ftl";
import { useAttempt } from "../../ui/controls/attempt";
import { Link } from "../../ui/controls/Link";
import { RematchButton } from "../end/RematchButton";
import { t as endTexts } from "../end/texts/en.ftl";
import { describeTableEvent } from "../log/table-events";
import type { Session } from "../session";
import { Card } from "./Card";
import { t } from "./texts/en.ftl";

/** Says that there is a rematch, and leads to its table. Those for whom it waits can decline. */
export function RematchCard({ session }: { session: Session }) {
  const { table, you } = session.state.value;
  const { attempt } = useAttempt();
  const next = session.rematch.value;
  if (typeof next === "string") return null;
  const { code, game, expected } = next.table;
  if (next.game)
    return (
      <Card icon={gladius} title={t("rematchAsked")}>
        <Link to={`t/${code}`} class="button plain">
          {t("toRematch")}
        </Link>
      </Card>
    );
  const isAwaited = expected.some(({ id }) => id === myId.value);
  const asked = session.feed.log.entries.value
    .flatMap(({ events }) => events)
    .findLast(({ type }) => type === "rematch");
  return (
    <Card
      icon={gladius}
      title={asked && isAwaited ? describeTableEvent(asked, table.seats).text : t("rematchAsked")}
      detail={
        <>
          {game !== table.game && t("rematchAt", { game: gameTitle(game) })} {isAwaited && t("rematchStarts")}
        </>
      }
      asking={isAwaited}
      onHide={isAwaited ? () => attempt(() => dismissInvitation(code)) : undefined}
      hideLabel={invitationTexts("dismiss")}
    >
      {you.seat === null ? (
        <Link to={`t/${code}`} class="button primary">
          {endTexts("watchRematch")}
        </Link>
      ) : (
        <RematchButton table={table}>{endTexts("joinRematch")}</RematchButton>
      )}
    </Card>
  );
}
