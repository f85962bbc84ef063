import bot from "icon:lucide/bot";
import cancel from "icon:lucide/circle-x";
import flag from "icon:lucide/flag";
import pause from "icon:lucide/pause";
import play from "icon:lucide/play";
import person from "icon:lucide/user-round";
import type { Unsent } from "../../net/feed/table-feed";
import { Button } from "../../ui/controls/Button";
import { ConfirmButton } from "../../ui/controls/ConfirmButton";
import { Link } from "../../ui/controls/Link";
import { Section } from "../../ui/Section";
import { meaningOf } from "../pace/meaning";
import { NudgeButton } from "../pace/Nudge";
import { t as paceTexts } from "../pace/texts/en.ftl";
import { isLive } from "../pace/time";
import { BotLevel, rememberedLevel } from "../players/BotLevel";
import { namesOf } from "../players/Winners";
import { isActivePlayer } from "../resignation";
import { sendCommand } from "../send-command";
import { isLent, type Session } from "../session";
import { Absences } from "./Absences";
import { t } from "./texts/en.ftl";
import "./seats.css";

const standIn = rememberedLevel("stand-in");

/**
 * The menu's buttons to pause, let a bot play, resign and abandon. Each closes the menu, so that the table shows
 * the outcome.
 */
export function GameMenu({ session, onClose }: { session: Session; onClose(): void }) {
  const state = session.state.value;
  const { status, pace, seats, resigned } = state.table;
  if (!isActivePlayer(state) || (status !== "playing" && status !== "paused")) return null;
  const sends = (command: Unsent) => () => {
    void sendCommand(session, command);
    onClose();
  };
  const confirms = (command: Unsent) => () => session.feed.send(command).then(onClose);
  const title = session.entry.texts().title;
  const rivals = [...seats.keys()].filter((seat) => seat !== state.you.seat && !resigned.includes(seat));
  const resignMeans =
    rivals.length === 1 ? t("resignEnds", { who: namesOf(seats, rivals) }) : t("resignMeans");
  return (
    <Section title={t("thisGame")}>
      <div class="table-menu-buttons">
        {status === "paused" ? (
          <Button icon={play} onClick={sends({ type: "resume" })}>
            {t("resume")}
          </Button>
        ) : (
          <Button icon={pause} onClick={sends({ type: "pause" })}>
            {t("pause")}
          </Button>
        )}
        {isLent(state) ? (
          <Button icon={person} onClick={sends({ type: "reclaim_seat" })}>
            {t("reclaim")}
          </Button>
        ) : (
          <Button icon={bot} onClick={sends({ type: "lend_seat", level: standIn.get() })}>
            {t("lend")}
          </Button>
        )}
        {state.turn.map((seat) => (
          <NudgeButton key={seat} session={session} seat={seat} withWords />
        ))}
        <ConfirmButton
          icon={flag}
          question={{
            title: t("resignTitle", { game: title }),
            text: <p>{resignMeans}</p>,
            action: t("resignNow"),
          }}
          onConfirm={confirms({ type: "resign" })}
        >
          {t("resign")}
        </ConfirmButton>
        <ConfirmButton
          icon={cancel}
          question={{
            title: t("abandonTitle", { game: title }),
            text: <p>{t("abandonMeans")}</p>,
            action: t("proposeAbandon"),
          }}
          onConfirm={confirms({ type: "propose", question: "abandon" })}
        >
          {t("abandon")}
        </ConfirmButton>
      </div>
      {!isLent(state) && <BotLevel label={t("lendTo")} level={standIn} />}
      <p class="hint">
        <strong>{paceTexts(`kind-${pace.type}`)}.</strong> {meaningOf(pace)}{" "}
        {!isLive(pace) && <Link to="me">{paceTexts("setRests")}</Link>}
      </p>
      <Absences session={session} onProposed={onClose} />
    </Section>
  );
}
