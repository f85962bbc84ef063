import { useEffect } from "preact/hooks";
import { remark } from "../replay/address";
import type { Playhead } from "../replay/playhead";
import type { Session } from "../session";
import { Comparison } from "./Comparison";
import { useReport } from "./report";
import { t } from "./texts/en.ftl";

/**
 * Sets the replay's remark to a costly decision, whenever the position before it is shown from the deciding seat's
 * perspective.
 */
export function DecisionRemark({ session, playhead }: { session: Session; playhead: Playhead }) {
  const { report } = useReport(session);
  const moment = playhead.shown.value?.moment;
  const decision = report?.review?.decisions.find(
    ({ version, seat }) => version === moment?.version && seat === moment.state.you.seat,
  );
  useEffect(() => {
    if (!decision || !moment) return;
    // A component, so that it follows the language.
    const Note = () => (
      <>
        <Comparison game={session.game} decision={decision} then={moment.state} />
        <p class="hint">{t("estimated")}</p>
      </>
    );
    remark.value = { at: decision.version, note: <Note />, suggested: decision.better };
    return () => (remark.value = null);
  }, [decision, moment]);
  return null;
}
