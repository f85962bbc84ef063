import cancelled from "icon:lucide/list-x";
import { labelled } from "../../i18n/format";
import type { Lapse } from "../../net/types.gen";
import { useAnnounced } from "../../ui/feedback/announced";
import { t as uiTexts } from "../../ui/texts/en.ftl";
import { Card } from "../notices/Card";
import type { Session } from "../session";
import type { PlanState } from "./plan-state";
import { titleOf } from "./supposed-play";
import { t } from "./texts/en.ftl";

/** Says which part of the viewer's plan has lapsed and why, until they close it, plan again or move. */
export function LapseCard({ session, plan }: { session: Session; plan: PlanState }) {
  function explained({ kind, why }: Lapse): string {
    const own = why === "changed" && session.game.planning?.decisions()[kind]?.changed;
    return labelled(titleOf(session, kind), own || t(`why-${why}`));
  }
  const detail = plan.lapses.value.map(explained).join(" ");
  useAnnounced(detail && `${t("lapsed")}. ${detail}`);
  if (!detail) return null;
  return (
    <Card
      icon={cancelled}
      title={t("lapsed")}
      detail={detail}
      onHide={plan.dismissLapses}
      hideLabel={uiTexts("close")}
    />
  );
}
