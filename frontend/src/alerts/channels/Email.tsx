/** Sets, confirms and removes the player's e-mail address. */

import { account, changingAccount } from "../../identity/account";
import type { Email as Stored } from "../../net/types.gen";
import { server } from "../../shell/server";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { ConfirmButton } from "../../ui/controls/ConfirmButton";
import { EmailForm } from "../../ui/controls/EmailForm";
import { LineForm } from "../../ui/controls/LineForm";
import { Switch } from "../../ui/controls/Switch";
import { LIVE } from "../../ui/feedback/live";
import { toast } from "../../ui/feedback/Toast";
import { Section } from "../../ui/Section";
import { channelsApi } from "./api";
import { t } from "./texts/en.ftl";

const mailCode = (address: string) => changingAccount(channelsApi.setEmail(address));
const remove = () => changingAccount(channelsApi.removeEmail());

export function Email() {
  const email = account.value?.email;
  if (!account.value || !(email || server.value?.mail)) return null;
  return (
    <Section title={t("email")} class="panel">
      {email ? (
        email.is_confirmed ? (
          <Confirmed email={email} />
        ) : (
          <Unconfirmed email={email} />
        )
      ) : (
        <>
          <p class="hint">{t("emailHint")}</p>
          <EmailForm label={t("address")} action={t("sendCode")} onSubmit={mailCode} />
        </>
      )}
    </Section>
  );
}

function Unconfirmed({ email: { address } }: { email: Stored }) {
  const { busy, attempt } = useAttempt();
  const confirm = (code: string) =>
    changingAccount(channelsApi.confirmEmail(code)).then(() => toast(t("confirmed")));
  return (
    <>
      <p {...LIVE}>{t("codeSent", { address: <b>{address}</b> })}</p>
      <LineForm
        label={t("code")}
        action={t("confirm")}
        field={{ autocomplete: "one-time-code", inputMode: "numeric", placeholder: t("code") }}
        onSubmit={confirm}
      />
      <div class="row">
        <Button
          aria-busy={busy}
          onClick={() => attempt(() => mailCode(address).then(() => toast(t("sentAgain"))))}
        >
          {t("sendAgain")}
        </Button>
        <Button onClick={() => attempt(remove)}>{t("otherAddress")}</Button>
      </div>
    </>
  );
}

function Confirmed({ email: { address, is_subscribed, last_error } }: { email: Stored }) {
  const { attempt } = useAttempt();
  const shown = <b>{address}</b>;
  return (
    <>
      <p>{t("isConfirmed", { address: shown })}</p>
      <Switch
        label={t("byMail")}
        hint={t("byMailHint")}
        checked={is_subscribed}
        onChange={(on) => attempt(() => changingAccount(channelsApi.subscribe(on)))}
      />
      {last_error && <p class="warning">{t("lastError", { error: last_error })}</p>}
      <div class="row">
        <ConfirmButton
          question={{
            title: t("removeEmailTitle", { address: shown }),
            text: <p>{t("removeEmailMeans")}</p>,
            action: t("remove"),
          }}
          onConfirm={remove}
        >
          {t("removeEmail")}
        </ConfirmButton>
      </div>
    </>
  );
}
