import book from "icon:lucide/book-open";
import { useSignal } from "@preact/signals";
import { Page } from "../../shell/Page";
import { useAnnouncedLog } from "../../table/announcements";
import { SeedPromise } from "../../table/dice/SeedHash";
import { Invite } from "../../table/menu/Invite";
import { RulesDialog } from "../../table/menu/RulesDialog";
import { Spectators } from "../../table/players/Spectators";
import type { Sitting } from "../../table/session";
import { t as tableTexts } from "../../table/texts";
import { Button } from "../../ui/controls/Button";
import { useTitle } from "../../ui/feedback/title";
import { Section } from "../../ui/Section";
import { Chat } from "./Chat";
import { HostVote } from "./HostVote";
import { NextStep } from "./NextStep";
import { Seats } from "./Seats";
import { Settings } from "./Settings";
import { t } from "./texts";
import "./lobby.css";

export function Lobby({ sitting }: { sitting: Sitting }) {
  const { table } = sitting.state.value;
  const { Cover } = sitting.entry;
  const { title } = sitting.entry.texts();
  const host = table.seats.find((seat) => seat.player === table.host);
  const rulesOpen = useSignal(false);
  useTitle(title);
  useAnnouncedLog(sitting);
  return (
    <Page>
      <div class="lobby">
        <div class="lobby-column">
          <header class="lobby-head panel">
            <div class="cover">
              <Cover />
            </div>
            <div class="lobby-title">
              <h1 tabIndex={-1}>{title}</h1>
              <p class="hint one-line">{t().hostedBy(<bdi>{host?.name}</bdi>)}</p>
              <Button icon={book} onClick={() => (rulesOpen.value = true)}>
                {tableTexts().rules}
              </Button>
            </div>
            <NextStep sitting={sitting} />
            {table.votes.map((vote) => (
              <HostVote key={vote.id} sitting={sitting} vote={vote} />
            ))}
          </header>
          <Section title={t().seats} class="panel lobby-seats">
            <Seats sitting={sitting} />
          </Section>
          <Section title={t().settings} class="panel lobby-settings">
            <Settings sitting={sitting} />
          </Section>
        </div>
        <div class="lobby-column">
          <Section title={tableTexts().invite} class="panel lobby-invite">
            <Invite sitting={sitting} />
          </Section>
          <Chat sitting={sitting} />
          <Section title={tableTexts().spectators} class="panel lobby-spectators">
            <Spectators sitting={sitting} />
          </Section>
          <SeedPromise table={table} class="panel lobby-dice" />
        </div>
      </div>
      {rulesOpen.value && <RulesDialog sitting={sitting} onClose={() => (rulesOpen.value = false)} />}
    </Page>
  );
}
