/** The club's invitation link. */

import add from "icon:lucide/user-round-plus";
import { LocalWarning, publicUrl } from "../../../shell/public-url";
import { ShareButtons } from "../../../shell/ShareButtons";
import { ConfirmButton } from "../../../ui/controls/ConfirmButton";
import { CopyField } from "../../../ui/controls/CopyField";
import { DialogButton } from "../../../ui/controls/DialogButton";
import type { InClub } from "../open-club";
import { t } from "./texts/en.ftl";

export function InviteButton({ open }: InClub) {
  return (
    <DialogButton icon={add} heading={t("inviteTitle")} content={() => <InviteLink open={open} />}>
      {t("invite")}
    </DialogButton>
  );
}

export function InviteLink({ open: { club, api, change } }: InClub) {
  const url = publicUrl(`clubs#${club.invite}`);
  return (
    <div class="stack">
      <p>{t("inviteHint")}</p>
      <CopyField key={url} label={t("inviteLink")} text={url} />
      <LocalWarning url={url} />
      <div class="row">
        <ShareButtons title={club.name} url={url} />
        {club.is_organiser && (
          <ConfirmButton
            question={{ title: t("replaceTitle"), text: <p>{t("replaceMeans")}</p>, action: t("replace") }}
            onConfirm={() => change(api.replaceInvite())}
          >
            {t("replace")}
          </ConfirmButton>
        )}
      </div>
    </div>
  );
}
