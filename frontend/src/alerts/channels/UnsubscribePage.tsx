/** The page that the link under a mail opens. It unsubscribes only on a tap, since programs open links too. */

import letter from "icon:game-icons/scroll-unfurled";
import { useSignal } from "@preact/signals";
import { useLinkToken } from "../../identity/sign-in/link-token";
import { Page } from "../../shell/Page";
import { Form } from "../../ui/controls/Form";
import { LIVE } from "../../ui/feedback/live";
import { Notice } from "../../ui/feedback/Notice";
import { channelsApi } from "./api";
import { t } from "./texts/en.ftl";

export function UnsubscribePage() {
  const token = useLinkToken();
  const isDone = useSignal(false);
  const unsubscribe = () => channelsApi.unsubscribe(token.value || "-").then(() => (isDone.value = true));
  return (
    <Page>
      <Notice icon={letter} title={isDone.value ? t("unsubscribed") : t("unsubscribeTitle")}>
        {isDone.value ? (
          <p {...LIVE}>{t("unsubscribedHint")}</p>
        ) : (
          <Form action={t("unsubscribe")} onSubmit={unsubscribe}>
            <p>{t("unsubscribeMeans")}</p>
          </Form>
        )}
      </Notice>
    </Page>
  );
}
