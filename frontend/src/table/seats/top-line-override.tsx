import play from "icon:lucide/play";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/controls/Button";
import { hasASay } from "../resignation";
import { order } from "../send-command";
import { isLent, type Session } from "../session";
import { t } from "./texts/en.ftl";

type Interlude = {
  prompt: string;
  controls?: ComponentChildren;
  /** Moves can still be made, so it gives way to one that waits to be confirmed. */
  yields?: boolean;
};

/** What the top line offers in the game's stead: when it is paused or abandoned, or a bot has this seat. */
export function interludeAt(session: Session): Interlude | null {
  const state = session.state.value;
  const { status } = state.table;
  if (status === "abandoned") return { prompt: t("noResult") };
  if (status === "paused")
    return {
      prompt: t("anyoneResumes"),
      controls: hasASay(state) && (
        <Button tone="primary" icon={play} onClick={() => order(session, { type: "resume" })}>
          {t("resume")}
        </Button>
      ),
    };
  if (status === "playing" && state.you.seat !== null && !hasASay(state))
    return { prompt: t("youResigned"), controls: false };
  if (status === "playing" && isLent(state))
    return {
      prompt: t("botPlays"),
      yields: true,
      controls: (
        <Button tone="primary" onClick={() => order(session, { type: "reclaim_seat" })}>
          {t("reclaim")}
        </Button>
      ),
    };
  return null;
}
