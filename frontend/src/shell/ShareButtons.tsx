import qr from "icon:lucide/qr-code";
import share from "icon:lucide/share-2";
import { Button } from "../ui/controls/Button";
import { DialogButton } from "../ui/controls/DialogButton";
import { QrCode } from "../ui/controls/QrCode";
import { t as uiTexts } from "../ui/texts/en.ftl";
import { t } from "./texts/en.ftl";

/** Passes a link on through the device's share sheet, or as a QR code. */
export function ShareButtons({ title, url }: { title: string; url: string }) {
  // The sheet rejects when it is dismissed, which is no fault.
  const openShareSheet = () => navigator.share({ title, url }).catch(() => {});
  return (
    <>
      {"share" in navigator && <Button icon={share} label={uiTexts("share")} onClick={openShareSheet} />}
      <DialogButton icon={qr} label={t("showQr")} heading={t("scan")} content={() => <QrCode text={url} />} />
    </>
  );
}
