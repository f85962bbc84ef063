import bell from "icon:lucide/bell";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { pushState, turnPushOn } from "../../alerts/push";
import { t } from "../../alerts/texts/en.ftl";
import type { State } from "../../net/types.gen";
import { recall, remember } from "../../storage/storage";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { toast } from "../../ui/feedback/Toast";
import { isLive } from "../pace/time";
import { isMyTurn, playsWithOthers, type Session } from "../session";
import { Card } from "./Card";

function mayWaitLong(state: State): boolean {
  return playsWithOthers(state) && !isLive(state.table.pace) && !isMyTurn(state);
}

/** Offers to turn on notifications. It appears once on each device, while the player waits for someone else. */
export function PushOffer({ session }: { session: Session }) {
  const open = useSignal(false);
  const { busy, attempt } = useAttempt();
  const push = pushState.value;
  const state = session.state.value;
  const possible = (push === "off" || push === "homeScreen") && state.table.status === "playing";
  const isGoodMoment = possible && mayWaitLong(state);
  useEffect(() => {
    if (!isGoodMoment || recall("push-offered")) return;
    remember("push-offered", "yes");
    open.value = true;
  }, [isGoodMoment]);

  async function accept() {
    await turnPushOn();
    open.value = false;
    if (pushState.value === "on") toast(t("offerTaken"));
    if (pushState.value === "denied") toast(t("obstacle-denied"));
  }

  if (!open.value || !possible) return null;
  const detail = push === "homeScreen" ? `${t("offerHint")} ${t("obstacle-homeScreen")}` : t("offerHint");
  return (
    <Card icon={bell} title={t("offer")} detail={detail} onHide={() => (open.value = false)}>
      {push === "off" && (
        <Button disabled={busy} onClick={() => attempt(accept)}>
          {t("push")}
        </Button>
      )}
    </Card>
  );
}
