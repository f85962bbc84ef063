import bust from "icon:game-icons/philosopher-bust";
import { AlertSettings } from "../../alerts/AlertSettings";
import { askForName, me, takeName } from "../../identity/me";
import { Page } from "../../shell/Page";
import { t as shellTexts } from "../../shell/texts/en.ftl";
import { Button } from "../../ui/controls/Button";
import { LineForm } from "../../ui/controls/LineForm";
import { Notice } from "../../ui/feedback/Notice";
import { toast } from "../../ui/feedback/Toast";
import { useTitle } from "../../ui/feedback/title";
import { Section } from "../../ui/Section";
import { HistoryLink } from "../history/HistoryLink";
import { DeleteIdentity } from "./DeleteIdentity";
import { LinkAndDevices } from "./LinkAndDevices";
import { t } from "./texts/en.ftl";
import "./me.css";

async function rename(name: string): Promise<void> {
  await takeName(name);
  toast(t("saved"));
}

/** The page at /me: the player's name, notifications, personal link and devices. */
export function MePage() {
  useTitle(shellTexts("profile"));
  return (
    <Page>
      {me.value ? (
        <div class="me">
          <h1 tabIndex={-1}>{shellTexts("profile")}</h1>
          <HistoryLink />
          <Section title={t("name")} class="panel">
            <p class="hint">{t("nameHint")}</p>
            <LineForm label={t("name")} action={t("save")} initial={me.value.name} onSubmit={rename} />
          </Section>
          <AlertSettings class="panel" />
          <LinkAndDevices name={me.value.name} />
          <DeleteIdentity name={me.value.name} />
        </div>
      ) : (
        <Notice icon={bust} title={t("nameless")}>
          <p>{t("namelessHint")}</p>
          <Button tone="primary" onClick={askForName}>
            {t("chooseName")}
          </Button>
        </Notice>
      )}
    </Page>
  );
}
