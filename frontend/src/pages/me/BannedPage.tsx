import gate from "icon:game-icons/closed-doors";
import { useEffect } from "preact/hooks";
import { me, recheckIdentity } from "../../identity/me";
import { Page } from "../../shell/Page";
import { Notice } from "../../ui/feedback/Notice";
import { DeleteIdentity } from "./DeleteIdentity";
import { t } from "./texts/en.ftl";
import "./me.css";

const RECHECK_MS = 20_000;

/** What a banned player sees at every address. They can still delete their identity. */
export function BannedPage() {
  useEffect(() => {
    // A banned player has no socket on which to hear that the ban is lifted.
    const timer = setInterval(recheckIdentity, RECHECK_MS);
    return () => clearInterval(timer);
  }, []);
  const name = me.value?.name ?? "";
  return (
    <Page>
      <div class="me">
        <Notice icon={gate} title={t("banned")}>
          <p>{t("bannedHint", { name })}</p>
        </Notice>
        <DeleteIdentity name={name} />
      </div>
    </Page>
  );
}
