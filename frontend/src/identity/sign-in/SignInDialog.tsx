import fingerprint from "icon:lucide/fingerprint-pattern";
import { useSignal } from "@preact/signals";
import { language } from "../../i18n/language";
import { api } from "../../net/api";
import { notInThisBrowser } from "../../net/refusal";
import type { Credentials } from "../../net/types.gen";
import { server } from "../../shell/server";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { EmailForm } from "../../ui/controls/EmailForm";
import { Field } from "../../ui/controls/Field";
import { Form } from "../../ui/controls/Form";
import { LineForm } from "../../ui/controls/LineForm";
import { LIVE } from "../../ui/feedback/live";
import { Section } from "../../ui/Section";
import { me } from "../me";
import { t as identityTexts } from "../texts/en.ftl";
import { readPasted } from "./links";
import { canUsePasskeys, passkeyAnswer } from "./passkeys";
import { signIn } from "./request";
import { SignOutWarning } from "./SignOutWarning";
import { t } from "./texts/en.ftl";

/** Signs in with a passkey, a password or a link, and stays on the present page. */
export function SignInDialog({ onClose }: { onClose(): void }) {
  const { busy, attempt } = useAttempt();
  const enter = (credentials: Credentials) => signIn(credentials).then(onClose);
  // On a phone, the keyboard would cover the other ways.
  const hasKeyboard = matchMedia("(pointer: fine)").matches;
  const present = me.value;

  const mailedTo = useSignal("");
  async function mailLink(address: string) {
    await api.mailLink({ address, language: language.peek() });
    mailedTo.value = address;
  }

  function followLink(text: string) {
    const pasted = readPasted(text);
    if (pasted.kind !== "personal") throw notInThisBrowser("not_a_link");
    return enter({ token: pasted.token });
  }

  return (
    <Dialog title={identityTexts("signIn")} onClose={onClose}>
      <div class="stack">
        {present && (
          <>
            <p>{t("replaces", { who: <bdi class="label">{present.name}</bdi> })}</p>
            <SignOutWarning name={present.name} />
          </>
        )}
        {canUsePasskeys() && (
          <Button
            icon={fingerprint}
            aria-busy={busy}
            onClick={() => attempt(async () => enter({ passkey: await passkeyAnswer() }))}
          >
            {t("usePasskey")}
          </Button>
        )}
        <Form
          action={identityTexts("signIn")}
          onSubmit={(field) => enter({ login: field("username"), password: field("password") })}
        >
          <Field label={t("login")} name="username" autocomplete="username" autofocus={hasKeyboard} />
          <Field label={t("password")} name="password" autocomplete="current-password" />
        </Form>
        {server.value?.mail && (
          <Section title={t("orMail")}>
            <EmailForm label={t("address")} action={t("mailLink")} onSubmit={mailLink} />
            <p class="hint" {...LIVE}>
              {mailedTo.value && t("linkMailed", { address: mailedTo.value })}
            </p>
          </Section>
        )}
        <Section title={t("orLink")}>
          <LineForm
            label={t("link")}
            action={t("useLink")}
            field={{ autocomplete: "off", autocapitalize: "none", placeholder: "…/link#…" }}
            onSubmit={followLink}
          />
        </Section>
        <p class="hint">{t("noneOfThese")}</p>
      </div>
    </Dialog>
  );
}
