/** The page that a personal link opens, which signs this browser in as the link's owner. */

import masks from "icon:game-icons/drama-masks";
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { problemText } from "../../i18n/problems";
import { me, myId, setPlayer } from "../../identity/me";
import { api } from "../../net/api";
import type { Code, Person, Problem } from "../../net/types.gen";
import { navigate } from "../../router";
import { ErrorPage } from "../../shell/ErrorPage";
import { Page } from "../../shell/Page";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { ConfirmButton } from "../../ui/controls/ConfirmButton";
import { Loading, Notice } from "../../ui/feedback/Notice";
import { toast } from "../../ui/feedback/Toast";
import { t as uiTexts } from "../../ui/texts/en.ftl";
import { useDevices } from "./devices";
import { SignOutWarning } from "./SignOutWarning";
import { t } from "./texts/en.ftl";

const MAY_PASS: Code[] = ["unavailable", "rate_limited", "internal"];

type Offer = { token: string; owner: Person };

const named = (person: Person) => <bdi class="label">{person.name}</bdi>;

function goHome(): void {
  navigate("", { replace: true });
}

async function signIn(token: string): Promise<void> {
  const player = await api.signIn(token);
  setPlayer(player);
  toast(t("welcome", { who: named(player) }));
  goHome();
}

export function LinkPage() {
  const given = useRef("");
  const offer = useSignal<Offer | null>(null);
  const problem = useSignal<Problem | null>(null);
  const { attempt } = useAttempt((refused) => (problem.value = refused));

  async function followLink() {
    const token = given.current;
    problem.value = offer.value = null;
    if (me.value) offer.value = { token, owner: await api.linkOwner(token) };
    else await signIn(token);
  }

  useEffect(() => {
    function read() {
      given.current = location.hash.slice(1);
      // The token is as good as a password, and must not stay in the history.
      navigate("link", { replace: true });
      void attempt(followLink);
    }
    read();
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);

  const isOwn = offer.value?.owner.id === myId.value;
  useEffect(() => {
    if (isOwn) goHome();
  }, [isOwn]);

  if (problem.value)
    return (
      <ErrorPage title={t("deadLink")} text={problemText(problem.value)}>
        {MAY_PASS.includes(problem.value.code) || problem.value.reason === "other_player" ? (
          <Button tone="primary" onClick={() => attempt(followLink)}>
            {uiTexts("retry")}
          </Button>
        ) : null}
      </ErrorPage>
    );
  const offered = isOwn ? null : offer.value;
  if (!offered)
    return (
      <Page>
        <Loading />
      </Page>
    );
  // Another tab may sign in or out while this question is shown.
  return (
    <Page>
      <Notice icon={masks} title={t("switchTitle")}>
        {me.value ? (
          <Switching key={me.value.id} present={me.value} {...offered} />
        ) : (
          <Button tone="primary" onClick={() => attempt(followLink)}>
            <span>{t("switchTo", { who: named(offered.owner) })}</span>
          </Button>
        )}
      </Notice>
    </Page>
  );
}

/** Offers to switch to the link's owner. It asks for confirmation if the present player has no other device. */
function Switching({ present, token, owner }: Offer & { present: Person }) {
  const { devices } = useDevices();
  const warning = <SignOutWarning name={present.name} devices={devices} />;
  const action = t("switchTo", { who: named(owner) });
  return (
    <>
      <p>{t("switchHint", { present: named(present), next: named(owner) })}</p>
      {devices?.others ? warning : null}
      <div class="row">
        <ConfirmButton
          tone="primary"
          question={
            devices?.others
              ? null
              : { title: t("signOutTitle", { who: named(present) }), text: warning, action }
          }
          onConfirm={() => signIn(token)}
        >
          <span>{action}</span>
        </ConfirmButton>
        <Button onClick={goHome}>
          <span>{t("stay", { who: named(present) })}</span>
        </Button>
      </div>
    </>
  );
}
