/** The page that a personal or recovery link opens. It signs in only on a tap, since programs open links too. */

import masks from "icon:game-icons/drama-masks";
import { useEffect } from "preact/hooks";
import { problemText } from "../../i18n/problems";
import { isSecured } from "../../identity/account";
import { me, myId } from "../../identity/me";
import { useLinkToken } from "../../identity/sign-in/link-token";
import { signIn } from "../../identity/sign-in/request";
import { SignOutWarning } from "../../identity/sign-in/SignOutWarning";
import { api } from "../../net/api";
import type { Code, Person } from "../../net/types.gen";
import { navigate } from "../../router";
import { ErrorPage } from "../../shell/ErrorPage";
import { Page } from "../../shell/Page";
import { Button } from "../../ui/controls/Button";
import { ConfirmButton } from "../../ui/controls/ConfirmButton";
import { Loading, Notice } from "../../ui/feedback/Notice";
import { useFetched } from "../../ui/fetched";
import { t as uiTexts } from "../../ui/texts/en.ftl";
import { t } from "./texts/en.ftl";

const WORTH_RETRYING: Code[] = ["unavailable", "rate_limited", "internal"];

const named = (person: Person) => <bdi class="label">{person.name}</bdi>;

function goHome(): void {
  navigate("", { replace: true });
}

export function LinkPage() {
  const token = useLinkToken().value;
  return <Offer key={token} token={token} />;
}

function Offer({ token }: { token: string }) {
  const { answer: owner, problem, refresh } = useFetched(() => api.linkOwner(token));
  const isOwn = owner?.id === myId.value;
  useEffect(() => {
    if (isOwn) goHome();
  }, [isOwn]);

  if (problem)
    return (
      <ErrorPage title={t("deadLink")} text={problemText(problem)}>
        {WORTH_RETRYING.includes(problem.code) ? (
          <Button tone="primary" onClick={refresh}>
            {uiTexts("retry")}
          </Button>
        ) : null}
      </ErrorPage>
    );
  if (!owner || isOwn)
    return (
      <Page>
        <Loading />
      </Page>
    );
  // Another tab may sign in or out while this question is shown.
  const present = me.value;
  const isNamesake = present?.name === owner.name;
  const action = isNamesake ? t("useLink") : t("switchTo", { who: named(owner) });
  const warning = present && <SignOutWarning name={present.name} />;
  const wouldLose = present && !isSecured.value;
  return (
    <Page>
      <Notice icon={masks} title={present ? t("switchTitle") : t("linkTitle")}>
        <p>
          {present
            ? t(isNamesake ? "namesakeHint" : "switchHint", { present: named(present), next: named(owner) })
            : t("linkOf", { who: named(owner) })}
        </p>
        {!wouldLose && warning}
        <div class="row" key={present?.id}>
          <ConfirmButton
            tone="primary"
            question={
              wouldLose ? { title: t("signOutTitle", { who: named(present) }), text: warning, action } : null
            }
            onConfirm={() => signIn({ token })}
          >
            <span>{action}</span>
          </ConfirmButton>
          {present && (
            <Button onClick={goHome}>
              <span>{isNamesake ? uiTexts("cancel") : t("stay", { who: named(present) })}</span>
            </Button>
          )}
        </div>
      </Notice>
    </Page>
  );
}
