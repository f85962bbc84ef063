import undo from "icon:lucide/undo-2";
import { reasonText } from "../../i18n/problems";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { tip } from "../../ui/feedback/Tip";
import { toast } from "../../ui/feedback/Toast";
import type { Session } from "../session";
import { t } from "./texts/en.ftl";
import "./take-back.css";

/**
 * The button that takes a move back. When that is not allowed it can still be focused and pressed, so that it can
 * say why.
 */
export function TakeBack({ session: { feed, state } }: { session: Session }) {
  const { busy, attempt } = useAttempt();
  const prospect = state.value.you.take_back;
  if (!prospect) return null;
  const possible = prospect === "free" || prospect === "ask";
  const explanation = possible ? t(`prospect-${prospect}`) : reasonText(prospect);

  function press() {
    if (!possible) toast(explanation);
    else void attempt(() => feed.send({ type: "take_back", seen: feed.version.peek() }));
  }

  return (
    <Button
      class="take-back"
      icon={undo}
      aria-label={t("takeBack")}
      aria-disabled={!possible}
      aria-busy={busy}
      onClick={press}
      {...tip(explanation)}
    >
      <span class="take-back-word">{t("takeBack")}</span>
    </Button>
  );
}
