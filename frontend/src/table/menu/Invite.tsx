import qr from "icon:lucide/qr-code";
import share from "icon:lucide/share-2";
import { useSignal } from "@preact/signals";
import { LocalWarning, publicUrl } from "../../shell/public-url";
import { Button } from "../../ui/controls/Button";
import { CopyField } from "../../ui/controls/CopyField";
import { Dialog } from "../../ui/controls/Dialog";
import { QrCode } from "../../ui/controls/QrCode";
import { t as uiTexts } from "../../ui/texts/en.ftl";
import type { Session } from "../session";
import { t } from "../texts/en.ftl";
import "./invite.css";

/** Shows the table's code, link and QR code, for inviting others. */
export function Invite({ session }: { session: Session }) {
  const { code } = session.state.value.table;
  const url = publicUrl(`t/${code}`);
  const qrOpen = useSignal(false);
  // The sheet rejects when it is dismissed, which is no fault.
  const openShareSheet = () => navigator.share({ title: session.entry.texts().title, url }).catch(() => {});
  return (
    <div class="stack">
      <div class="invite-code">
        <p>
          <span class="hint">{t("code")}</span>
          <strong>{`${code.slice(0, 4)} ${code.slice(4)}`}</strong>
        </p>
        {"share" in navigator && <Button icon={share} label={uiTexts("share")} onClick={openShareSheet} />}
        <Button icon={qr} label={t("showQr")} onClick={() => (qrOpen.value = true)} />
      </div>
      <CopyField label={t("inviteLink")} text={url} />
      <LocalWarning url={url} />
      {qrOpen.value && (
        <Dialog title={t("scan")} onClose={() => (qrOpen.value = false)}>
          <QrCode text={url} />
        </Dialog>
      )}
    </div>
  );
}
