import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../net/api";
import { Checkbox } from "../../ui/controls/Field";
import { useFetched } from "../../ui/fetched";
import { t } from "./texts/en.ftl";

/** Offers to sign the other devices out along with a change, if there are any. It starts unticked. */
export function SignOutOthers({ wanted }: { wanted: Signal<boolean> }) {
  const others = useFetched(api.devices).answer?.others;
  useEffect(() => {
    wanted.value = false;
  }, []);
  return others ? <Checkbox checked={wanted}>{t("alsoSignOut", { n: others })}</Checkbox> : null;
}
