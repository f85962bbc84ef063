import fingerprint from "icon:lucide/fingerprint-pattern";
import trash from "icon:lucide/trash";
import { useSignal } from "@preact/signals";
import { timeAgo } from "../../i18n/format";
import { api } from "../../net/api";
import type { Passkey } from "../../net/types.gen";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { ConfirmButton } from "../../ui/controls/ConfirmButton";
import { toast } from "../../ui/feedback/Toast";
import { Item, Items } from "../../ui/Items";
import { changingAccount } from "../account";
import { deviceName } from "../device-name";
import { canUsePasskeys, newPasskey } from "../sign-in/passkeys";
import { SignOutOthers } from "./SignOutOthers";
import { t } from "./texts/en.ftl";

async function add(): Promise<void> {
  await changingAccount(api.addPasskey({ passkey: await newPasskey() }));
  toast(t("passkeyAdded"));
}

/** Lists the player's passkeys, and adds and removes them. */
export function Passkeys({ passkeys }: { passkeys: Passkey[] }) {
  const { busy, attempt } = useAttempt();
  return (
    <>
      <p class="hint">{canUsePasskeys() ? t("passkeyHint") : t("noPasskeysHere")}</p>
      <Items>
        {passkeys.map((passkey) => (
          <OnePasskey key={passkey.id} passkey={passkey} />
        ))}
      </Items>
      {canUsePasskeys() && (
        <div class="row">
          <Button tone={passkeys.length ? "plain" : "primary"} aria-busy={busy} onClick={() => attempt(add)}>
            {t("addPasskey")}
          </Button>
        </div>
      )}
    </>
  );
}

function OnePasskey({ passkey: { id, made_on, site, created_at, last_used_at } }: { passkey: Passkey }) {
  const signOutOthers = useSignal(false);
  const device = deviceName(made_on);
  const when = last_used_at
    ? t("used", { when: timeAgo(last_used_at) })
    : t("made", { when: timeAgo(created_at) });
  const text = (
    <>
      <p>{t("removePasskeyMeans")}</p>
      <SignOutOthers wanted={signOutOthers} />
    </>
  );
  return (
    <Item icon={fingerprint} title={device} detail={`${when} · ${site}`}>
      <ConfirmButton
        tone="quiet"
        icon={trash}
        label={t("removePasskey", { device })}
        question={{ title: t("removePasskeyTitle", { device }), text, action: t("remove") }}
        onConfirm={() => changingAccount(api.removePasskey(id, signOutOthers.value))}
      />
    </Item>
  );
}
