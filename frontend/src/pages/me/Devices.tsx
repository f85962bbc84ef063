import laptop from "icon:lucide/laptop";
import leave from "icon:lucide/log-out";
import phone from "icon:lucide/smartphone";
import { timeAgo } from "../../i18n/format";
import { changingAccount } from "../../identity/account";
import { deviceName } from "../../identity/device-name";
import { setPlayer } from "../../identity/me";
import { SignInButton } from "../../identity/sign-in/SignIn";
import { SignOutWarning } from "../../identity/sign-in/SignOutWarning";
import { api } from "../../net/api";
import { accountChanges } from "../../net/news";
import type { Device } from "../../net/types.gen";
import { navigate } from "../../router";
import { ConfirmButton } from "../../ui/controls/ConfirmButton";
import { LIVE } from "../../ui/feedback/live";
import { WhenFetched } from "../../ui/feedback/Notice";
import { useFetched, usePolling } from "../../ui/fetched";
import { Item, Items } from "../../ui/Items";
import { Section } from "../../ui/Section";
import { t } from "./texts/en.ftl";

/** The server tells of a sign-in or sign-out at once, but not of each use. */
const REFRESH_MS = 20_000;

async function signOut(): Promise<void> {
  await api.signOut();
  setPlayer(null);
  navigate("");
}

/** The panel that lists the devices which are signed in, and signs them out. */
export function Devices({ name }: { name: string }) {
  const fetched = useFetched(api.devices, [accountChanges.value]);
  usePolling(fetched, REFRESH_MS);
  const who = <bdi>{name}</bdi>;
  const others = fetched.answer?.others ?? 0;
  return (
    <Section title={t("devices")} class="panel">
      <WhenFetched fetched={fetched}>
        {({ devices }) => (
          <>
            <p {...LIVE}>{t("others", { n: others })}</p>
            <Items>
              {devices.map((device) => (
                <OneDevice key={device.id} device={device} onSignedOut={fetched.refresh} />
              ))}
            </Items>
          </>
        )}
      </WhenFetched>
      <div class="row">
        <ConfirmButton
          disabled={others === 0}
          question={{
            title: t("signOutOthersTitle", { who }),
            text: <p>{t("signOutOthersHint", { n: others })}</p>,
            action: t("signOutOthers"),
          }}
          onConfirm={() => changingAccount(api.signOutOthers()).then(fetched.refresh)}
        >
          {t("signOutOthers")}
        </ConfirmButton>
        <ConfirmButton
          question={{
            title: t("signOutTitle", { who }),
            text: <SignOutWarning name={name} />,
            action: t("signOut"),
          }}
          onConfirm={signOut}
        >
          {t("signOut")}
        </ConfirmButton>
        <SignInButton icon={undefined}>{t("signInAsOther")}</SignInButton>
      </div>
    </Section>
  );
}

function OneDevice({ device, onSignedOut }: { device: Device; onSignedOut(): Promise<void> }) {
  const { id, label, is_this, is_online, last_used_at, created_at } = device;
  const name = deviceName(label);
  const used = is_this || is_online ? t("inUse") : t("lastUsed", { when: timeAgo(last_used_at) });
  const title = (
    <>
      {name}
      {is_this && <span class="badge">{t("thisDevice")}</span>}
    </>
  );
  return (
    <Item
      icon={/Android|iOS/.test(label.system ?? "") ? phone : laptop}
      title={title}
      detail={`${used} · ${t("signedIn", { when: timeAgo(created_at) })}`}
    >
      {!is_this && (
        <ConfirmButton
          tone="quiet"
          icon={leave}
          label={t("signOutDevice", { device: name })}
          question={{
            title: t("signOutDeviceTitle", { device: name }),
            text: <p>{t("signOutDeviceMeans")}</p>,
            action: t("signOutIt"),
          }}
          onConfirm={() => api.signOutDevice(id).then(onSignedOut)}
        />
      )}
    </Item>
  );
}
