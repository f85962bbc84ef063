import play from "icon:lucide/play";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/controls/Button";
import { isActivePlayer } from "../resignation";
import { sendCommand } from "../send-command";
import { isLent, type Session } from "../session";
import { t } from "./texts/en.ftl";

type TopLineOverride = {
  prompt: string;
  controls?: ComponentChildren;
  /** Moves can still be made, so the override is hidden while one waits to be confirmed. */
  allowsMoves?: boolean;
};

/**
 * The prompt and buttons that replace the game's own: while it is paused or abandoned, or the viewer has resigned
 * or lets a bot play.
 */
export function topLineOverride(session: Session): TopLineOverride | null {
  const state = session.state.value;
  const { status } = state.table;
  if (status === "abandoned") return { prompt: state.table.closed ? t("closedByAdmin") : t("noResult") };
  if (status === "paused")
    return {
      prompt: t("anyoneResumes"),
      controls: isActivePlayer(state) && (
        <Button tone="primary" icon={play} onClick={() => sendCommand(session, { type: "resume" })}>
          {t("resume")}
        </Button>
      ),
    };
  if (status === "playing" && state.you.seat !== null && !isActivePlayer(state))
    return { prompt: t("youResigned"), controls: false };
  if (status === "playing" && isLent(state))
    return {
      prompt: t("botPlays"),
      allowsMoves: true,
      controls: (
        <Button tone="primary" onClick={() => sendCommand(session, { type: "reclaim_seat" })}>
          {t("reclaim")}
        </Button>
      ),
    };
  return null;
}
