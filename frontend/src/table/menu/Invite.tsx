import { LocalWarning, publicUrl } from "../../shell/public-url";
import { ShareButtons } from "../../shell/ShareButtons";
import { CopyField } from "../../ui/controls/CopyField";
import type { Session } from "../session";
import { t } from "../texts/en.ftl";
import "./invite.css";

/** Shows the table's code, link and QR code, for inviting others. */
export function Invite({ session }: { session: Session }) {
  const { code, title } = session.state.value.table;
  const url = publicUrl(`t/${code}`);
  return (
    <div class="stack">
      <div class="invite-code">
        <p>
          <span class="hint">{t("code")}</span>
          <strong translate={false}>{`${code.slice(0, 4)} ${code.slice(4)}`}</strong>
        </p>
        <ShareButtons title={title ?? session.entry.texts().title} url={url} />
      </div>
      <CopyField label={t("inviteLink")} text={url} />
      <LocalWarning url={url} />
    </div>
  );
}
