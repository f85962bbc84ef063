import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { me } from "../../identity/me";
import { api } from "../../net/api";
import type { Devices } from "../../net/types.gen";
import { onWaking } from "../../net/waking";
import { navigate } from "../../router";
import { LocalWarning, publicUrl } from "../../shell/public-url";
import { useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { QrCode } from "../../ui/QrCode";
import { Section } from "../../ui/Section";
import { t as uiTexts } from "../../ui/texts";
import { t } from "./texts";

/** Who else can play as this player: by the personal link, or on another device. */
export function Access() {
  const devices = useSignal<Devices | null>(null);
  const link = useSignal<string | null>(null);
  const leaving = useSignal(false);
  const { busy, attempt } = useAttempt();

  const change = (work?: () => Promise<void>) =>
    attempt(async () => {
      await work?.();
      devices.value = await api.devices();
    });
  useEffect(() => {
    void change();
    return onWaking(() =>
      api.devices().then(
        (fresh) => (devices.value = fresh),
        () => {},
      ),
    );
  }, []);

  async function createLink() {
    link.value = publicUrl(`link#${(await api.createLink()).token}`);
  }
  async function revokeLink() {
    await api.revokeLink();
    link.value = null;
  }
  async function signOut() {
    await api.signOut();
    me.value = null;
    navigate("");
  }

  const { link: inForce = false, others = 0 } = devices.value ?? {};
  return (
    <>
      <Section title={t().link} class="panel">
        <p class="hint">{t().linkHint}</p>
        {link.value ? <ShownLink url={link.value} /> : inForce && <p>{t().linkInForce}</p>}
        <div class="row">
          <Button tone={inForce ? "plain" : "primary"} disabled={busy} onClick={() => change(createLink)}>
            {inForce ? t().replaceLink : t().createLink}
          </Button>
          {inForce && (
            <Button disabled={busy} onClick={() => change(revokeLink)}>
              {t().revoke}
            </Button>
          )}
        </div>
      </Section>
      <Section title={t().devices} class="panel">
        <p role="status">{devices.value ? t().others(others) : uiTexts().loading}</p>
        <div class="row">
          <Button disabled={busy || others === 0} onClick={() => change(api.signOutOthers)}>
            {t().signOutOthers}
          </Button>
          <Button onClick={() => (leaving.value = true)}>{t().signOut}</Button>
        </div>
      </Section>
      {leaving.value && (
        <Dialog title={t().signOutTitle} onClose={() => (leaving.value = false)}>
          <div class="stack">
            <p>{t().signOutHint}</p>
            <div class="row">
              <Button tone="primary" onClick={() => attempt(signOut)}>
                {t().signOut}
              </Button>
              <Button onClick={() => (leaving.value = false)}>{uiTexts().cancel}</Button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

function ShownLink({ url }: { url: string }) {
  return (
    <>
      <QrCode text={url} />
      <CopyField key={url} label={t().link} text={url} />
      <p class="warning">{t().linkSecret}</p>
      <LocalWarning url={url} />
    </>
  );
}
