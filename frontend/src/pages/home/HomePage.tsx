/** The home page: the games on offer, and the lists of tables. */

import columns from "icon:game-icons/ancient-columns";
import { useEffect } from "preact/hooks";
import { showOnAppIcon } from "../../alerts/badge";
import { useChime } from "../../alerts/chime";
import { useOwnClubs } from "../../clubs/own-clubs";
import { SecureOffer } from "../../identity/credentials/SecureOffer";
import { myId } from "../../identity/me";
import { readPasted } from "../../identity/sign-in/links";
import { Invitations } from "../../invitations/Invitations";
import { api } from "../../net/api";
import { navigate } from "../../router";
import { Connection } from "../../shell/Connection";
import { Page } from "../../shell/Page";
import { server } from "../../shell/server";
import { BotLevel, opponents } from "../../table/players/BotLevel";
import { LineForm } from "../../ui/controls/LineForm";
import { Empty } from "../../ui/feedback/Notice";
import { useTabAlert, useTitle } from "../../ui/feedback/title";
import { useFetched } from "../../ui/fetched";
import { Section } from "../../ui/Section";
import { HistoryLink } from "../history/HistoryLink";
import { FoundClubLink, YourClubs } from "./ClubLinks";
import { GameCard } from "./GameCard";
import { Hero } from "./Hero";
import { useLists } from "./lists";
import { OpenTables, YourGames } from "./TableLists";
import { t } from "./texts/en.ftl";
import "./home.css";

/** Goes where a code or any of this server's links leads, also if the link has an earlier address. */
async function follow(text: string): Promise<void> {
  const pasted = readPasted(text);
  if (pasted.kind !== "table")
    return navigate(`${pasted.kind === "personal" ? "link" : pasted.kind}#${pasted.token}`);
  const { code } = await api.find(pasted.text);
  navigate(pasted.seatToken ? `t/${code}#seat=${pasted.seatToken}` : `t/${code}`);
}

export function HomePage() {
  const { open, mine, waiting, socket } = useLists();
  const games = server.value?.games ?? [];
  const awaited = waiting.list.value?.tables.map(({ code }) => code) ?? null;
  const hasPlayed =
    mine.list.value?.tables.some(({ status }) => status !== "lobby" && status !== "abandoned") ?? false;
  const isKnown = myId.value !== null;
  const clubs = useOwnClubs().answer ?? [];
  const suited = useFetched(async () => (hasPlayed ? api.suggestedLevels() : null), [hasPlayed]).answer
    ?.levels;
  useTitle();
  useTabAlert(awaited?.length ? t("waitingCount", { n: awaited.length }) : "");
  useChime(awaited);
  useEffect(() => void (awaited && showOnAppIcon(awaited.length)), [awaited?.length]);
  return (
    <Page hero={<Hero isBrief={isKnown} />}>
      <div class="home">
        <div class="home-column stack">
          <Invitations socket={socket.status} />
          <YourGames mine={mine} waiting={waiting} />
          <YourClubs clubs={clubs} />
          <div class="banners home-offer">
            <SecureOffer isGoodMoment={hasPlayed} />
          </div>
          <Section title={t("games")} class="home-games">
            <div class="game-cards">
              {games.map((game) => (
                <GameCard key={game.id} game={game} suited={suited?.[game.id]} />
              ))}
            </div>
            {games.length > 0 ? (
              <BotLevel label={t("botLevel")} level={opponents} />
            ) : (
              <Empty icon={columns}>{t("noGames")}</Empty>
            )}
          </Section>
        </div>
        <div class="home-column stack">
          <Section title={t("join")}>
            <div class="home-join panel stack">
              <p class="hint">{t("joinHint")}</p>
              <LineForm
                label={t("codeOrLink")}
                action={t("go")}
                field={{ autocomplete: "off", autocapitalize: "characters", placeholder: t("codeOrLink") }}
                onSubmit={follow}
              />
            </div>
          </Section>
          <OpenTables open={open} />
          {isKnown && <HistoryLink />}
          {hasPlayed && clubs.length === 0 && <FoundClubLink />}
        </div>
      </div>
      <Connection status={socket.status.value} />
    </Page>
  );
}
