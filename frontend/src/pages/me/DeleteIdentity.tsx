import { forgetPush } from "../../alerts/push";
import { setPlayer } from "../../identity/me";
import { api } from "../../net/api";
import { navigate } from "../../router";
import { forgetAll } from "../../storage/storage";
import { ConfirmButton } from "../../ui/controls/ConfirmButton";
import { toast } from "../../ui/feedback/Toast";
import { Section } from "../../ui/Section";
import { t } from "./texts/en.ftl";

async function deleteIdentity(): Promise<void> {
  await api.deleteMe();
  await forgetPush();
  setPlayer(null);
  forgetAll();
  navigate("", { replace: true });
  toast(t("delete-done"));
}

/** The panel that deletes the player's identity, after listing what that erases. */
export function DeleteIdentity({ name }: { name: string }) {
  const text = (
    <>
      <p class="warning">{t("delete-final")}</p>
      <div class="prose delete-consequences">
        <h3>{t("delete-erasedTitle")}</h3>
        {t("delete-erased")}
        <h3>{t("delete-staysTitle")}</h3>
        {t("delete-stays")}
      </div>
    </>
  );
  return (
    <Section title={t("delete-title")} class="panel">
      <p class="hint">{t("delete-hint")}</p>
      <div class="row">
        <ConfirmButton
          class="delete-identity"
          question={{ title: t("delete-question", { name }), text, action: t("delete-confirm") }}
          onConfirm={deleteIdentity}
        >
          {t("delete-start")}
        </ConfirmButton>
      </div>
    </Section>
  );
}
