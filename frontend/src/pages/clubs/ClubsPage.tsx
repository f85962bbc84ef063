/** The page at /clubs: joins the club whose invitation is in the address, or lists the player's and founds one. */

import temple from "icon:game-icons/greek-temple";
import { ClubLink } from "../../clubs/ClubLink";
import { useOwnClubs } from "../../clubs/own-clubs";
import { t as clubTexts } from "../../clubs/texts/en.ftl";
import { problemText } from "../../i18n/problems";
import { useNews } from "../../identity/connect";
import { ensureName, me, underFreeName } from "../../identity/me";
import { withPassphrase } from "../../identity/passphrase";
import { fragment, navigate } from "../../router";
import { ErrorPage } from "../../shell/ErrorPage";
import { Page } from "../../shell/Page";
import { t as shellTexts } from "../../shell/texts/en.ftl";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { LineForm } from "../../ui/controls/LineForm";
import { Notice, WhenFetched } from "../../ui/feedback/Notice";
import { useTitle } from "../../ui/feedback/title";
import { useFetched } from "../../ui/fetched";
import { Section } from "../../ui/Section";
import { clubsApi } from "./api";
import { t } from "./texts/en.ftl";
import "./club.css";

export function ClubsPage() {
  const invite = fragment.value;
  useNews();
  return invite ? <Joining key={invite} invite={invite} /> : <OwnClubs />;
}

/** The invitation stays in the address, so that a messenger's browser can pass it on to the usual one. */
function Joining({ invite }: { invite: string }) {
  const invited = useFetched(() => clubsApi.invitedTo(invite));
  const own = useOwnClubs().answer;
  const { busy, attempt } = useAttempt();
  const join = () =>
    underFreeName(async () => navigate(`clubs/${(await clubsApi.join(invite)).id}`, { replace: true }));
  if (invited.problem?.code === "not_found")
    return <ErrorPage title={t("noInvitation")} text={problemText(invited.problem)} />;
  return (
    <Page>
      <WhenFetched fetched={invited}>
        {({ id, name, members }) => {
          const isMember = own?.some((club) => club.id === id);
          return (
            <Notice icon={temple} title={name}>
              <p>{isMember ? t("alreadyMember") : t("invitedToClub")}</p>
              <p class="hint">{clubTexts("members", { n: members })}</p>
              <Button tone="primary" aria-busy={busy} onClick={() => attempt(join)}>
                {isMember ? t("openClub") : me.value ? t("joinAs", { name: me.value.name }) : t("joinClub")}
              </Button>
            </Notice>
          );
        }}
      </WhenFetched>
    </Page>
  );
}

function OwnClubs() {
  useTitle(shellTexts("clubs"));
  const found = (name: string) =>
    withPassphrase(async () => {
      if (await ensureName()) navigate(`clubs/${(await clubsApi.found(name)).id}`);
    });
  return (
    <Page>
      <div class="club club-narrow">
        <h1 tabIndex={-1}>{shellTexts("clubs")}</h1>
        <WhenFetched fetched={useOwnClubs()}>
          {(clubs) => clubs.map((club) => <ClubLink key={club.id} club={club} />)}
        </WhenFetched>
        <Section title={t("found")} class="panel">
          <p>{t("foundHint")}</p>
          <LineForm
            label={t("clubName")}
            action={t("foundIt")}
            field={{ autocomplete: "off", placeholder: t("clubName") }}
            onSubmit={found}
          />
          <p class="hint">{t("joinHint")}</p>
        </Section>
      </div>
    </Page>
  );
}
