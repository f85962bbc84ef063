import undo from "icon:lucide/undo-2";
import { translated } from "../../i18n/language";
import { reasonText } from "../../i18n/problems";
import { useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { tip } from "../../ui/Tip";
import { toast } from "../../ui/Toast";
import type { Sitting } from "../sitting";
import "./take-back.css";

const t = translated({
  en: {
    takeBack: "Take back",
    free: "Take back your last move",
    ask: "Ask the others to let you take back your last move",
  },
  de: {
    takeBack: "Zurücknehmen",
    free: "Nimm deinen letzten Zug zurück",
    ask: "Bitte die anderen, deinen letzten Zug zurücknehmen zu dürfen",
  },
});

/** Barred, it stays within reach of a tap and the keyboard, so that it can say why. */
export function TakeBack({ sitting: { feed, state } }: { sitting: Sitting }) {
  const { busy, attempt } = useAttempt();
  const prospect = state.value.you.take_back;
  if (!prospect) return null;
  const possible = prospect === "free" || prospect === "ask";
  const explanation = possible ? t()[prospect] : reasonText(prospect);

  function press() {
    if (!possible) toast(explanation);
    else void attempt(() => feed.send({ type: "take_back", seen: feed.version.peek() }));
  }

  return (
    <Button
      class="take-back"
      icon={undo}
      aria-label={t().takeBack}
      aria-disabled={!possible}
      aria-busy={busy}
      onClick={press}
      {...tip(explanation)}
    >
      <span class="take-back-word">{t().takeBack}</span>
    </Button>
  );
}
