import bot from "icon:lucide/bot";
import flag from "icon:lucide/flag";
import pause from "icon:lucide/pause";
import play from "icon:lucide/play";
import person from "icon:lucide/user-round";
import { useSignal } from "@preact/signals";
import type { Unsent } from "../../net/table-feed";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Section } from "../../ui/Section";
import { BotLevel, rememberedLevel } from "../BotLevel";
import { order } from "../order";
import { meaningOf, t as paceTexts } from "../pace/texts";
import { isLent, type Sitting } from "../sitting";
import { Absences } from "./Absences";
import { t } from "./texts";
import "./seats.css";

const standIn = rememberedLevel("stand-in");

/** The menu's part for a player in a game that is under way. It closes, so that the table shows the outcome. */
export function GameMenu({ sitting, onClose }: { sitting: Sitting; onClose(): void }) {
  const state = sitting.state.value;
  const { status, pace } = state.table;
  const confirming = useSignal(false);
  if (state.you.seat === null || (status !== "playing" && status !== "paused")) return null;
  const gives = (command: Unsent) => () => {
    void order(sitting, command);
    onClose();
  };
  const keepPlaying = () => (confirming.value = false);
  return (
    <Section title={t().thisGame}>
      <div class="table-menu-buttons game-menu-buttons">
        {status === "paused" ? (
          <Button icon={play} onClick={gives({ type: "resume" })}>
            {t().resume}
          </Button>
        ) : (
          <Button icon={pause} onClick={gives({ type: "pause" })}>
            {t().pause}
          </Button>
        )}
        <Button icon={flag} onClick={() => (confirming.value = true)}>
          {t().abandon}
        </Button>
        {isLent(state) ? (
          <Button icon={person} onClick={gives({ type: "reclaim_seat" })}>
            {t().reclaim}
          </Button>
        ) : (
          <Button icon={bot} onClick={gives({ type: "lend_seat", level: standIn.get() })}>
            {t().lend}
          </Button>
        )}
      </div>
      {!isLent(state) && <BotLevel label={t().lendTo} level={standIn} />}
      <p class="hint">
        <strong>{paceTexts().kinds[pace.type]}.</strong> {meaningOf(pace)}
      </p>
      <Absences sitting={sitting} onProposed={onClose} />
      {confirming.value && (
        <Dialog title={t().abandonTitle} onClose={keepPlaying}>
          <div class="stack">
            <p>{t().abandonMeans}</p>
            <div class="table-menu-buttons">
              <Button onClick={keepPlaying}>{t().keepPlaying}</Button>
              <Button tone="primary" onClick={gives({ type: "propose", question: "abandon" })}>
                {t().proposeAbandon}
              </Button>
            </div>
          </div>
        </Dialog>
      )}
    </Section>
  );
}
