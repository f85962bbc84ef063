/** The three ways in which a player can sign in elsewhere, on their page and in the dialog that the offer opens. */

import { Dialog } from "../../ui/controls/Dialog";
import { LIVE } from "../../ui/feedback/live";
import { Loading } from "../../ui/feedback/Notice";
import { Section } from "../../ui/Section";
import { account, isSecured } from "../account";
import { canUsePasskeys } from "../sign-in/passkeys";
import { t as signInTexts } from "../sign-in/texts/en.ftl";
import { t as identityTexts } from "../texts/en.ftl";
import { Passkeys } from "./Passkeys";
import { Password } from "./Password";
import { PersonalLink } from "./PersonalLink";
import { t } from "./texts/en.ftl";

export function Credentials({ inDialog = false }: { inDialog?: boolean }) {
  if (!account.value) return <Loading />;
  const { passkeys, login, link } = account.value;
  const look = inDialog ? "" : "panel";
  return (
    <>
      {(canUsePasskeys() || !inDialog) && (
        <Section title={t("passkeys")} class={look}>
          <Passkeys passkeys={passkeys} />
        </Section>
      )}
      <Section title={signInTexts("password")} class={look}>
        <Password login={login} />
      </Section>
      <Section title={t("link")} class={look}>
        <PersonalLink inForce={link} />
      </Section>
    </>
  );
}

export function SecureDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={identityTexts("offer")} onClose={onClose}>
      <div class="stack">
        <p {...LIVE}>{isSecured.value ? t("secured") : t("oneIsEnough")}</p>
        <Credentials inDialog />
      </div>
    </Dialog>
  );
}
