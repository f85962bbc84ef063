import book from "icon:lucide/book-open";
import { useSignal } from "@preact/signals";
import { Page } from "../../shell/Page";
import { useAnnouncedLog } from "../../table/announcements";
import { ClaimCard } from "../../table/claims/ClaimCard";
import { SeedCommitment } from "../../table/dice/SeedHash";
import { Invite } from "../../table/menu/Invite";
import { RulesDialog } from "../../table/menu/RulesDialog";
import { ReturnCard } from "../../table/notices/seat-cards";
import { Spectators } from "../../table/players/Spectators";
import type { Session } from "../../table/session";
import { t as tableTexts } from "../../table/texts/en.ftl";
import { Button } from "../../ui/controls/Button";
import { useTitle } from "../../ui/feedback/title";
import { Section } from "../../ui/Section";
import { Chat } from "./Chat";
import { HostVote } from "./HostVote";
import { InviteByName } from "./InviteByName";
import { Join } from "./Join";
import { Learning } from "./Learning";
import { NextStep } from "./NextStep";
import { RatedNote } from "./RatedNote";
import { Seats } from "./Seats";
import { Settings } from "./Settings";
import { t } from "./texts/en.ftl";
import "./lobby.css";

/** A table before its game starts: seats, settings, invitation and chat. */
export function Lobby({ session }: { session: Session }) {
  const { table, you } = session.state.value;
  const { Cover } = session.entry;
  const { title } = session.entry.texts();
  const host = table.seats.find((seat) => seat.player === table.host);
  const rulesOpen = useSignal(false);
  useTitle(table.title ?? title);
  useAnnouncedLog(session);
  return (
    <Page>
      <div class="lobby">
        <div class="lobby-column stack">
          <header class="lobby-head panel">
            <div class="cover">
              <Cover />
            </div>
            <div class="lobby-title">
              <h1 tabIndex={-1}>
                <bdi>{table.title ?? title}</bdi>
              </h1>
              <p class="hint">
                {table.title && `${title} · `}
                {t("hostedBy", { who: <bdi>{host?.name}</bdi> })}
              </p>
              <Button icon={book} onClick={() => (rulesOpen.value = true)}>
                {tableTexts("rules")}
              </Button>
            </div>
            <div class="next-step row">
              {you.seat === null ? <Join session={session} /> : <NextStep session={session} />}
            </div>
            {table.club && <RatedNote club={table.club} unrated={table.unrated} />}
            <ReturnCard session={session} />
            {table.votes.map((vote) =>
              vote.claim ? (
                <ClaimCard key={vote.id} session={session} vote={vote} claim={vote.claim} />
              ) : (
                <HostVote key={vote.id} session={session} vote={vote} />
              ),
            )}
          </header>
          {you.seat !== null && session.entry.lessons && (
            <Learning session={session} load={session.entry.lessons.load} />
          )}
          <Section title={t("seats")} class="panel lobby-seats">
            <Seats session={session} />
          </Section>
          <Section title={t("settings")} class="panel lobby-settings">
            <Settings session={session} />
          </Section>
        </div>
        <div class="lobby-column stack">
          <Section title={tableTexts("invite")} class="panel lobby-invite">
            <Invite session={session} />
            {you.seat !== null && table.seats.length < table.max_seats && <InviteByName table={table} />}
          </Section>
          <Chat session={session} />
          <Section title={tableTexts("spectators")} class="panel lobby-spectators">
            <Spectators session={session} />
          </Section>
          <SeedCommitment table={table} class="panel lobby-dice" />
        </div>
      </div>
      {rulesOpen.value && (
        <RulesDialog {...session} state={session.state.value} onClose={() => (rulesOpen.value = false)} />
      )}
    </Page>
  );
}
