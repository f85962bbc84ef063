import masks from "icon:game-icons/drama-masks";
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { problemText } from "../../i18n/problems";
import { become, me } from "../../identity/me";
import { api } from "../../net/api";
import type { Code, Person, Problem } from "../../net/types.gen";
import { navigate } from "../../router";
import { Mishap } from "../../shell/Mishap";
import { Page } from "../../shell/Page";
import { useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Loading, Notice } from "../../ui/Notice";
import { toast } from "../../ui/Toast";
import { t as uiTexts } from "../../ui/texts";
import { t } from "./texts";

const MAY_PASS: Code[] = ["unavailable", "rate_limited", "internal"];

const named = (person: Person) => <bdi class="label">{person.name}</bdi>;

function goHome(): void {
  navigate("", { replace: true });
}

async function signIn(token: string): Promise<void> {
  const player = await api.signIn(token);
  become(player);
  toast(t().welcome(named(player)));
  goHome();
}

export function LinkPage() {
  const given = useRef("");
  const offer = useSignal<{ token: string; owner: Person } | null>(null);
  const problem = useSignal<Problem | null>(null);
  const { busy, attempt } = useAttempt((refused) => (problem.value = refused));

  async function followLink() {
    const token = given.current;
    problem.value = null;
    if (!me.value) return signIn(token);
    const owner = await api.linkOwner(token);
    if (owner.id === me.value.id) goHome();
    else offer.value = { token, owner };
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

  if (problem.value)
    return (
      <Mishap title={t().deadLink} text={problemText(problem.value)}>
        {MAY_PASS.includes(problem.value.code) ? (
          <Button tone="primary" onClick={() => attempt(followLink)}>
            {uiTexts().retry}
          </Button>
        ) : null}
      </Mishap>
    );
  const offered = offer.value;
  return (
    <Page>
      {offered && me.value ? (
        <Notice icon={masks} title={t().switchTitle}>
          <p>{t().switchHint(named(me.value), named(offered.owner))}</p>
          <div class="row">
            <Button tone="primary" disabled={busy} onClick={() => attempt(() => signIn(offered.token))}>
              <span>{t().switchTo(named(offered.owner))}</span>
            </Button>
            <Button onClick={goHome}>
              <span>{t().stay(named(me.value))}</span>
            </Button>
          </div>
        </Notice>
      ) : (
        <Loading />
      )}
    </Page>
  );
}
