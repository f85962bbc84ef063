import shield from "icon:lucide/shield-check";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { recall, remember } from "../../storage/storage";
import { Card } from "../../table/notices/Card";
import { Button } from "../../ui/controls/Button";
import { isSecured } from "../account";
import { dialogRequest } from "../dialog-request";
import { LazyDialog } from "../LazyDialog";
import { t } from "../texts/en.ftl";

const KEY = "secure-offer";
const { request, ask } = dialogRequest();
const load = async () => (await import("./Credentials")).SecureDialog;

type Props = {
  /** The player has a game worth keeping, and time for this. */
  isGoodMoment: boolean;
  /** At a table, where room is short, it is shown a single time. Elsewhere it stays until it is declined. */
  once?: boolean;
  detail?: string;
};

/** Offers a way to sign in again to a player who has none. */
export function SecureOffer({ isGoodMoment, once = false, detail = t("offerHint") }: Props) {
  const isOpen = useSignal(false);
  const isDue = isGoodMoment && !isSecured.value;
  useEffect(() => {
    const earlier = recall(KEY);
    if (!isDue || earlier === "declined" || (once && earlier)) return;
    remember(KEY, "shown");
    isOpen.value = true;
  }, [isDue]);

  function decline() {
    remember(KEY, "declined");
    isOpen.value = false;
  }

  if (!isOpen.value || isSecured.value) return null;
  return (
    <Card icon={shield} title={t("offer")} detail={detail} onHide={decline} hideLabel={t("notNow")}>
      <Button aria-haspopup="dialog" onClick={ask}>
        {t("secure")}
      </Button>
    </Card>
  );
}

export function SecureLayer() {
  const asked = request.value;
  return asked && <LazyDialog load={load} onClose={() => asked.answer(false)} />;
}
