/** The page at a club's address, with its four tabs. */

import temple from "icon:game-icons/greek-temple";
import { t as clubTexts } from "../../clubs/texts/en.ftl";
import { myId } from "../../identity/me";
import { SignInButton } from "../../identity/sign-in/SignIn";
import { Invitations } from "../../invitations/Invitations";
import { query } from "../../router";
import { Connection } from "../../shell/Connection";
import { ErrorPage } from "../../shell/ErrorPage";
import { Page } from "../../shell/Page";
import { WhenFetched } from "../../ui/feedback/Notice";
import { useTitle } from "../../ui/feedback/title";
import { Icon } from "../../ui/Icon";
import { Tabs } from "../../ui/Tabs";
import { InviteButton } from "./members/InviteButton";
import { Members } from "./members/Members";
import { OneMember } from "./members/OneMember";
import { type InClub, useClub } from "./open-club";
import { Overview } from "./overview/Overview";
import { RatingsTab } from "./results/RatingsTab";
import { OneSeason } from "./seasons/OneSeason";
import { Seasons } from "./seasons/Seasons";
import { t } from "./texts/en.ftl";
import "./club.css";

const TABS = { overview: Overview, ratings: RatingsTab, seasons: Seasons, members: Members };
type Tab = keyof typeof TABS;

export function ClubPage({ id }: { id: string }) {
  if (myId.value) return <MembersPage id={id} />;
  return (
    <ErrorPage title={t("membersOnly")} text={t("membersOnlyHint")}>
      <SignInButton />
    </ErrorPage>
  );
}

function MembersPage({ id }: { id: string }) {
  const { open, fetched, socket } = useClub(id);
  if (fetched.problem?.code === "not_found")
    return <ErrorPage title={t("membersOnly")} text={t("notAMember")} />;
  return (
    <Page>
      <div class="club">
        <Invitations socket={socket.status} />
        <WhenFetched fetched={fetched}>{() => open && <Club open={open} />}</WhenFetched>
      </div>
      <Connection status={socket.status.value} />
    </Page>
  );
}

function Club({ open }: InClub) {
  const { id, name, members } = open.club;
  const [member, season, shown] = ["member", "season", "show"].map((name) => query.value.get(name));
  const tabs = Object.keys(TABS) as Tab[];
  const tab = member ? "members" : season ? "seasons" : (tabs.find((each) => each === shown) ?? "overview");
  const Content = TABS[tab];
  useTitle(name);
  return (
    <>
      <header class="club-head">
        <Icon art={temple} size={44} />
        <div>
          <h1 tabIndex={-1}>
            <bdi>{name}</bdi>
          </h1>
          <p class="hint">{clubTexts("members", { n: members.length })}</p>
        </div>
        <InviteButton open={open} />
      </header>
      <Tabs
        label={name}
        tabs={tabs.map((each) => ({
          to: each === "overview" ? `clubs/${id}` : `clubs/${id}?show=${each}`,
          name: t(`tab-${each}`),
          isCurrent: each === tab,
        }))}
      />
      {member ? (
        <OneMember key={member} open={open} id={encodeURIComponent(member)} />
      ) : season ? (
        <OneSeason key={season} open={open} id={encodeURIComponent(season)} />
      ) : (
        <Content open={open} />
      )}
    </>
  );
}
