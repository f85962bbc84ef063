import person from "icon:lucide/circle-user-round";
import cap from "icon:lucide/graduation-cap";
import house from "icon:lucide/house";
import lines from "icon:lucide/letter-text";
import { AlertSettings } from "../../alerts/AlertSettings";
import { EffectSettings } from "../../alerts/EffectSettings";
import { labelled } from "../../i18n/format";
import { me } from "../../identity/me";
import { askToSignIn, SignInButton } from "../../identity/sign-in/SignIn";
import { Preferences } from "../../shell/Preferences";
import { t as shellTexts } from "../../shell/texts/en.ftl";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { Link } from "../../ui/controls/Link";
import { Icon } from "../../ui/Icon";
import { Section } from "../../ui/Section";
import { CallForm } from "../call/Call";
import { ThatsMeButton } from "../claims/ThatsMe";
import { SeedCommitment } from "../dice/SeedHash";
import { goTo, type Layout } from "../frame/layout";
import { SeatHints } from "../hints/SeatHints";
import { lessonsAt } from "../lessons/LazyGuide";
import { isGuided, requestGuide } from "../lessons/progress";
import { NotesButton } from "../notes/Notes";
import { Spectators } from "../players/Spectators";
import { isReplaying } from "../replay/address";
import { ReplayButton } from "../replay/ReplayButton";
import { GameMenu } from "../seats/GameMenu";
import { isLent, type Session } from "../session";
import { t } from "../texts/en.ftl";
import { ComponentSetNote } from "./ComponentSetNote";
import { Invite } from "./Invite";
import "./menu.css";

type Props = { session: Session; layout: Layout; onClose(): void };

/** The dialog behind the table's menu button. */
export function Menu({ session, layout, onClose }: Props) {
  const { code, status, title } = session.state.value.table;
  const playing = status === "playing" && !isLent(session.state.value) && !isReplaying.value;

  const isSeated = session.state.value.you.seat !== null;

  function signIn() {
    onClose();
    void askToSignIn();
  }

  function showGuide() {
    onClose();
    layout.tab.value = "board";
    requestGuide(code);
  }

  function showText() {
    onClose();
    goTo("board-text", layout);
  }

  return (
    <Dialog title={title ? <bdi>{title}</bdi> : session.entry.texts().title} onClose={onClose}>
      <div class="table-menu stack">
        <div class="table-menu-buttons">
          <Link to="" class="button">
            <Icon art={house} />
            {shellTexts("home")}
          </Link>
          {me.value && (
            <Link to="me" class="button" label={labelled(me.value.name, shellTexts("profile"))}>
              <Icon art={person} />
              <bdi class="one-line">{me.value.name}</bdi>
            </Link>
          )}
          {!isSeated && <SignInButton onClick={signIn} />}
          <ThatsMeButton session={session} onAsked={onClose} />
          <Preferences />
          {isSeated && <NotesButton session={session} />}
          {!isReplaying.value && <ReplayButton code={code} at={session.feed.version.value} />}
          <Button icon={lines} onClick={showText}>
            {t("boardText")}
          </Button>
          {playing && lessonsAt(session) && !isGuided(code) && (
            <Button icon={cap} onClick={showGuide}>
              {t("showGuide")}
            </Button>
          )}
        </div>
        <ComponentSetNote table={session.state.value.table} />
        <GameMenu session={session} onClose={onClose} />
        {isSeated && <CallForm session={session} />}
        {!session.state.value.table.club && <SeatHints session={session} />}
        {isSeated && <AlertSettings />}
        <EffectSettings />
        <Section title={t("spectators")}>
          <Spectators session={session} />
        </Section>
        <Section title={t("inviteToWatch")}>
          <Invite session={session} />
        </Section>
        <SeedCommitment table={session.state.value.table} />
      </div>
    </Dialog>
  );
}
