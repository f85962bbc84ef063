import { useSignal } from "@preact/signals";
import { api } from "../../net/api";
import { LocalWarning, publicUrl } from "../../shell/public-url";
import { ConfirmButton } from "../../ui/controls/ConfirmButton";
import { CopyField } from "../../ui/controls/CopyField";
import { QrCode } from "../../ui/controls/QrCode";
import { changingAccount } from "../account";
import { me } from "../me";
import { SignOutOthers } from "./SignOutOthers";
import { t } from "./texts/en.ftl";

/** Creates, replaces and revokes the personal link. */
export function PersonalLink({ inForce }: { inForce: boolean }) {
  const link = useSignal<string | null>(null);
  const signOutOthers = useSignal(false);
  const who = <bdi>{me.value?.name}</bdi>;

  async function create() {
    const { token } = await changingAccount(api.createLink({ sign_out_others: signOutOthers.value }));
    link.value = publicUrl(`link#${token}`);
  }
  async function revoke() {
    await changingAccount(signOutOthers.value ? api.signOutOthers() : api.revokeLink());
    link.value = null;
  }

  const text = (
    <>
      <p>{t("oldLinkEnds")}</p>
      <SignOutOthers wanted={signOutOthers} />
    </>
  );
  return (
    <>
      <p class="hint">{t("linkHint")}</p>
      {inForce && (link.value ? <ShownLink url={link.value} /> : <p>{t("linkInForce")}</p>)}
      <div class="row">
        <ConfirmButton
          question={inForce ? { title: t("replaceTitle", { who }), text, action: t("replaceLink") } : null}
          onConfirm={create}
        >
          {inForce ? t("replaceLink") : t("createLink")}
        </ConfirmButton>
        {inForce && (
          <ConfirmButton
            question={{ title: t("revokeTitle", { who }), text, action: t("revoke") }}
            onConfirm={revoke}
          >
            {t("revoke")}
          </ConfirmButton>
        )}
      </div>
    </>
  );
}

const bringIntoView = (element: Element | null) =>
  queueMicrotask(() => element?.scrollIntoView({ block: "nearest" }));

function ShownLink({ url }: { url: string }) {
  return (
    <>
      <div key={url} ref={bringIntoView} class="stack">
        <CopyField label={t("link")} text={url} />
        <p class="warning">{t("linkSecret")}</p>
        <QrCode text={url} />
      </div>
      <LocalWarning url={url} />
    </>
  );
}
