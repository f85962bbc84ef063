import gate from "icon:game-icons/closed-doors";
import { me } from "../../identity/me";
import { Page } from "../../shell/Page";
import { Notice } from "../../ui/feedback/Notice";
import { DeleteIdentity } from "./DeleteIdentity";
import { t } from "./texts/en.ftl";
import "./me.css";

/** What a banned player sees at every address. They can still delete their identity. */
export function BannedPage() {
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
