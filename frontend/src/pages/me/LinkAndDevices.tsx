import { useSignal } from "@preact/signals";
import { setPlayer } from "../../identity/me";
import { api } from "../../net/api";
import { navigate } from "../../router";
import { LocalWarning, publicUrl } from "../../shell/public-url";
import { ConfirmButton } from "../../ui/controls/ConfirmButton";
import { CopyField } from "../../ui/controls/CopyField";
import { QrCode } from "../../ui/controls/QrCode";
import { Section } from "../../ui/Section";
import { t as uiTexts } from "../../ui/texts/en.ftl";
import { useDevices } from "./devices";
import { SignOutWarning } from "./SignOutWarning";
import { t } from "./texts/en.ftl";

async function signOut(): Promise<void> {
  await api.signOut();
  setPlayer(null);
  navigate("");
}

/** The panels that manage the personal link and the devices that are signed in. */
export function LinkAndDevices({ name }: { name: string }) {
  const { devices, refresh } = useDevices();
  const link = useSignal<string | null>(null);
  const who = <bdi>{name}</bdi>;

  async function createLink() {
    link.value = publicUrl(`link#${(await api.createLink()).token}`);
    await refresh();
  }
  const endingLink = (request: () => Promise<void>) => async () => {
    await request();
    link.value = null;
    await refresh();
  };

  const { link: inForce = false, others = 0 } = devices ?? {};
  const oldLinkEnds = <p>{t("oldLinkEnds")}</p>;
  return (
    <>
      <Section title={t("link")} class="panel">
        <p class="hint">{t("linkHint")}</p>
        {link.value ? <ShownLink url={link.value} /> : inForce && <p>{t("linkInForce")}</p>}
        <div class="row">
          <ConfirmButton
            tone={inForce ? "plain" : "primary"}
            disabled={!devices}
            question={
              inForce
                ? { title: t("replaceTitle", { who }), text: oldLinkEnds, action: t("replaceLink") }
                : null
            }
            onConfirm={createLink}
          >
            {inForce ? t("replaceLink") : t("createLink")}
          </ConfirmButton>
          {inForce && (
            <ConfirmButton
              question={{ title: t("revokeTitle", { who }), text: oldLinkEnds, action: t("revoke") }}
              onConfirm={endingLink(api.revokeLink)}
            >
              {t("revoke")}
            </ConfirmButton>
          )}
        </div>
      </Section>
      <Section title={t("devices")} class="panel">
        <p role="status">{devices ? t("others", { n: others }) : uiTexts("loading")}</p>
        <div class="row">
          <ConfirmButton
            disabled={others === 0}
            question={{
              title: t("signOutOthersTitle", { who }),
              text: <p>{t("signOutOthersHint", { n: others })}</p>,
              action: t("signOutOthers"),
            }}
            onConfirm={endingLink(api.signOutOthers)}
          >
            {t("signOutOthers")}
          </ConfirmButton>
          <ConfirmButton
            question={{
              title: t("signOutTitle", { who }),
              text: <SignOutWarning name={name} devices={devices} />,
              action: t("signOut"),
            }}
            onConfirm={signOut}
          >
            {t("signOut")}
          </ConfirmButton>
        </div>
      </Section>
    </>
  );
}

function ShownLink({ url }: { url: string }) {
  return (
    <>
      <QrCode text={url} />
      <CopyField key={url} label={t("link")} text={url} />
      <p class="warning">{t("linkSecret")}</p>
      <LocalWarning url={url} />
    </>
  );
}
