import { useEffect } from "preact/hooks";
import { useChime } from "../alerts/chime";
import { isLooking } from "../alerts/looking";
import { t } from "../alerts/texts/en.ftl";
import { clearNotifications } from "../alerts/worker";
import { onWaking } from "../net/socket/waking";
import type { State } from "../net/types.gen";
import { useTabAlert } from "../ui/feedback/title";
import type { GameModule } from "./game";
import { isMyTurn } from "./session";

/**
 * Tells the viewer that it is their turn or vote, by tab title, icon and sound. Looking at the table clears its
 * notifications.
 */
export function useTableAlerts(state: State, game?: GameModule): void {
  const { table, you } = state;
  const votes = table.votes.filter(({ undecided }) => you.seat !== null && undecided.includes(you.seat));
  const myTurn = isMyTurn(state);
  const voting = myTurn ? game?.awaitsVote?.(state) : votes.length > 0;
  useTabAlert(voting ? t("yourVote") : myTurn ? t("yourTurn") : "");
  useChime([...(myTurn ? ["turn"] : []), ...votes.map(({ id }) => `vote ${id}`)]);
  useEffect(() => {
    const clear = () => void (isLooking() && clearNotifications(table.code));
    clear();
    return onWaking(clear);
  }, [table.code, myTurn]);
}
