/** The button that nudges an awaited player, and what the one who is nudged is shown. */

import bell from "icon:lucide/bell-ring";
import { useEffect } from "preact/hooks";
import { chime } from "../../alerts/chime";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { toast } from "../../ui/feedback/Toast";
import { isActivePlayer } from "../resignation";
import type { Session } from "../session";
import { restOf } from "./Clock";
import { t } from "./texts/en.ftl";

type Props = { session: Session; seat: number; withWords?: boolean };

export function NudgeButton({ session, seat, withWords }: Props) {
  const { busy, attempt } = useAttempt();
  const state = session.state.value;
  const { name = "", player, bot } = state.table.seats[seat] ?? {};
  const isAwaited = player && !bot && seat !== state.you.seat && state.turn.includes(seat);
  if (!isAwaited || !isActivePlayer(state) || restOf(session, seat)) return null;
  const nudge = () =>
    attempt(() => session.feed.send({ type: "nudge", seat }).then(() => toast(t("nudged", { name }))));
  const button = { class: "nudge", icon: bell, "aria-busy": busy, onClick: nudge };
  if (!withWords) return <Button tone="quiet" label={t("nudge", { name })} {...button} />;
  return (
    <Button {...button}>
      <span>{t("nudge", { name: <bdi>{name}</bdi> })}</span>
    </Button>
  );
}

export function useNudges({ feed, state }: Session): void {
  useEffect(
    () =>
      feed.onEvents((events) => {
        const nudge = events.find(
          (event) => event.type === "nudged" && "seat" in event && event.seat === state.peek().you.seat,
        );
        if (!nudge) return;
        toast(t("nudgedBy", { name: <bdi>{nudge.name}</bdi> }));
        chime();
      }),
    [feed],
  );
}
