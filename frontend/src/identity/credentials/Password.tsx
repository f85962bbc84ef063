import { useSignal } from "@preact/signals";
import { api } from "../../net/api";
import { Button } from "../../ui/controls/Button";
import { ConfirmButton } from "../../ui/controls/ConfirmButton";
import { Dialog } from "../../ui/controls/Dialog";
import { Field } from "../../ui/controls/Field";
import { Form } from "../../ui/controls/Form";
import { toast } from "../../ui/feedback/Toast";
import { changingAccount } from "../account";
import { me } from "../me";
import { t as signInTexts } from "../sign-in/texts/en.ftl";
import { SignOutOthers } from "./SignOutOthers";
import { t } from "./texts/en.ftl";

/** Sets, changes and removes the player's login and password. */
export function Password({ login }: { login: string | null }) {
  const isOpen = useSignal(false);
  const signOutOthers = useSignal(false);
  const action = login === null ? t("setPassword") : t("changePassword");

  async function save(field: (name: string) => string) {
    const chosen = {
      login: field("username"),
      password: field("password"),
      sign_out_others: signOutOthers.value,
    };
    await changingAccount(api.setPassword(chosen));
    isOpen.value = false;
    toast(t("passwordSaved"));
  }

  const removal = (
    <>
      <p>{t("removePasswordMeans")}</p>
      <SignOutOthers wanted={signOutOthers} />
    </>
  );
  return (
    <>
      {login === null ? <p class="hint">{t("passwordHint")}</p> : <p>{t("loginIs", { login })}</p>}
      <div class="row">
        <Button aria-haspopup="dialog" onClick={() => (isOpen.value = true)}>
          {action}
        </Button>
        {login !== null && (
          <ConfirmButton
            question={{ title: t("removePasswordTitle", { login }), text: removal, action: t("remove") }}
            onConfirm={() => changingAccount(api.removePassword(signOutOthers.value))}
          >
            {t("removePassword")}
          </ConfirmButton>
        )}
      </div>
      {isOpen.value && (
        <Dialog title={action} onClose={() => (isOpen.value = false)}>
          <Form action={t("savePassword")} onSubmit={save}>
            <Field
              label={signInTexts("login")}
              hint={t("loginHint")}
              name="username"
              autocomplete="username"
              initial={login ?? me.value?.name}
            />
            <Field
              label={signInTexts("password")}
              hint={t("passwordRule")}
              name="password"
              autocomplete="new-password"
            />
            <SignOutOthers wanted={signOutOthers} />
          </Form>
        </Dialog>
      )}
    </>
  );
}
