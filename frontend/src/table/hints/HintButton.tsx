import bulb from "icon:lucide/lightbulb";
import { Button } from "../../ui/controls/Button";
import { tip } from "../../ui/feedback/Tip";
import { toast } from "../../ui/feedback/Toast";
import type { HintState } from "./hint-state";
import { t } from "./texts/en.ftl";
import "./hints.css";

type Props = { hints: HintState; tone?: "quiet"; awaited: boolean; onAsk(): void };

/** Asks for a hint. Out of turn it can still be focused and pressed, so that it can say why there is none. */
export function HintButton({ hints, tone, awaited, onAsk }: Props) {
  const possible = awaited && hints.playing.value;

  function press() {
    if (!possible) return toast(t("notNow"));
    onAsk();
    hints.ask();
  }

  return (
    <Button
      class="hint-button"
      tone={tone}
      icon={bulb}
      aria-label={t("hint")}
      aria-disabled={!possible}
      aria-busy={hints.thinking.value}
      onClick={press}
      {...tip(possible ? t("explanation") : t("notNow"))}
    >
      <span class="hint-button-word">{t("hint")}</span>
    </Button>
  );
}
