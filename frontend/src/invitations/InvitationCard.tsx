import gladius from "icon:game-icons/gladius";
import letter from "icon:game-icons/tied-scroll";
import { gameTitle } from "../games/registry";
import { withLocalName } from "../i18n/anonymous";
import { listOf } from "../i18n/format";
import { underFreeName } from "../identity/me";
import { api } from "../net/api";
import { randomHex } from "../net/random";
import { contributionTo } from "../net/seed-check";
import type { Invitation } from "../net/types.gen";
import { navigate } from "../router";
import { Card } from "../table/notices/Card";
import { useAttempt } from "../ui/controls/attempt";
import { Button } from "../ui/controls/Button";
import { useAnnounced } from "../ui/feedback/announced";
import { dismissInvitation } from "./invitations";
import { t } from "./texts/en.ftl";

/** One invitation, with a button that takes the seat and goes there. */
export function InvitationCard({ invitation: { kind, by, table } }: { invitation: Invitation }) {
  const { busy, attempt } = useAttempt();
  const { code } = table;
  const game = gameTitle(table.game);
  const seated = listOf(table.seats.map((seat) => <bdi key={seat.colour}>{withLocalName(seat).name}</bdi>));
  useAnnounced(t(`title-${kind}`, { who: by?.name ?? "", game }), code);
  const accept = () =>
    underFreeName(async () => {
      if (kind !== "seated")
        await api.command(code, { type: "join", id: randomHex(), entropy: contributionTo(code) });
      navigate(`t/${code}`);
    });
  return (
    <Card
      icon={kind === "rematch" ? gladius : letter}
      title={t(`title-${kind}`, { who: <bdi>{by?.name}</bdi>, game })}
      detail={
        <>
          {table.title && (
            <>
              <bdi>{table.title}</bdi> ·{" "}
            </>
          )}
          {t("atTheTable", { who: seated })}
        </>
      }
      asking
      onHide={() => attempt(() => dismissInvitation(code))}
      hideLabel={t("dismiss")}
    >
      <Button tone="primary" aria-busy={busy} onClick={() => attempt(accept)}>
        {kind === "seated" ? t("goThere") : t("accept")}
      </Button>
    </Card>
  );
}
