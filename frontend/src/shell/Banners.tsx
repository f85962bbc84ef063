/** The cards that can appear on any page: the admins' notice, news about ways to sign in, and a table that is ready. */

import megaphone from "icon:lucide/megaphone";
import shield from "icon:lucide/shield-exclamation-point";
import { labelled, timeAgo } from "../i18n/format";
import { account, changingAccount } from "../identity/account";
import { deviceName } from "../identity/device-name";
import { refusedFor } from "../identity/me";
import { SignInButton } from "../identity/sign-in/SignIn";
import { t as identityTexts } from "../identity/texts/en.ftl";
import { TableIsReady } from "../invitations/Invitations";
import { api } from "../net/api";
import { serverNotice } from "../net/news";
import type { CredentialChange } from "../net/types.gen";
import { path } from "../router";
import { Card } from "../table/notices/Card";
import { useClosed } from "../table/notices/closed";
import { useAttempt } from "../ui/controls/attempt";
import { Link } from "../ui/controls/Link";
import { useAnnounced } from "../ui/feedback/announced";
import { t as uiTexts } from "../ui/texts/en.ftl";
import { t } from "./texts/en.ftl";

export function Banners() {
  return (
    <>
      <AdminsNotice />
      <CredentialChanges />
      <SignedOut />
      <TableIsReady />
    </>
  );
}

function AdminsNotice() {
  const notice = serverNotice.value;
  const [isClosed, close] = useClosed("notice-closed", notice?.at);
  useAnnounced(notice && !isClosed ? labelled(t("adminsNotice"), notice.text) : null, notice?.at);
  if (!notice || isClosed) return null;
  return (
    <Card
      icon={megaphone}
      title={t("adminsNotice")}
      detail={<LongText text={notice.text} />}
      onHide={close}
      hideLabel={uiTexts("close")}
    />
  );
}

/** A long one scrolls, so that it leaves room for a board. */
function LongText({ text }: { text: string }) {
  return (
    <div
      class="banner-text as-typed"
      dir="auto"
      tabIndex={text.length > 100 || text.includes("\n") ? 0 : undefined}
    >
      {text}
    </div>
  );
}

function CredentialChanges() {
  const changes = account.value?.changes ?? [];
  const { attempt } = useAttempt();
  const title = changes.map(({ kind }) => identityTexts(`change-${kind}`)).join(" ");
  useAnnounced(title, changes[0]?.at);
  if (!changes[0]) return null;
  const { kind, by, at } = changes[0];
  const source = kind === "recovery_issued" ? timeAgo(at) : `${deviceName(by)}, ${timeAgo(at)}`;
  const dismiss = () => attempt(() => changingAccount(api.dismissChanges()));
  return (
    <Card
      icon={shield}
      title={title}
      detail={`${identityTexts("ifNotYou")} (${source})`}
      onHide={dismiss}
      hideLabel={uiTexts("close")}
    >
      {path.value !== "me" && (
        <Link to="me" class="button">
          {identityTexts("checkDevices")}
        </Link>
      )}
    </Card>
  );
}

function SignedOut() {
  const { change, at } = refusedFor.value?.params ?? {};
  const [isClosed, close] = useClosed("sign-out-closed", at);
  if (!change || isClosed) return null;
  const detail = identityTexts(`change-${change as CredentialChange["kind"]}`);
  return (
    <Card
      icon={shield}
      title={identityTexts("signedOut")}
      detail={detail}
      onHide={close}
      hideLabel={uiTexts("close")}
    >
      {!path.value.startsWith("t/") && <SignInButton />}
    </Card>
  );
}
