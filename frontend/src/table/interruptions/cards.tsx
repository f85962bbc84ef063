/**
 * The cards for a game that was restored from a backup, a move that did not go through, and a replay that has not
 * opened.
 */

import restored from "icon:lucide/database-backup";
import history from "icon:lucide/rotate-ccw-clock";
import plug from "icon:lucide/unplug";
import cross from "icon:lucide/x";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { State } from "../../net/types.gen";
import { Button } from "../../ui/controls/Button";
import { announce } from "../../ui/feedback/Announcer";
import { t as uiTexts } from "../../ui/texts/en.ftl";
import type { PlayState } from "../game";
import { type Move, positionOf } from "../moves";
import { Card } from "../notices/Card";
import { closeReplay } from "../replay/address";
import type { Session } from "../session";
import { t } from "./texts/en.ftl";

export function WentBackCard({ onHide }: { onHide(): void }) {
  useEffect(() => announce(`${t("wentBack")}. ${t("wentBackHint")}`), []);
  return (
    <Card asking icon={restored} title={t("wentBack")} detail={t("wentBackHint")}>
      <Close onClick={onHide} />
    </Card>
  );
}

type LostMoveProps = { session: Session; id: string; move: Move; isCertain: boolean };

export function LostMoveCard({ session, id, move, isCertain }: LostMoveProps) {
  const { feed, state, game, moves } = session;
  const then = useSignal<State | null | undefined>(undefined);
  useEffect(() => {
    let isWanted = true;
    void positionOf(move, state.peek()).then((position) => {
      if (isWanted) then.value = position;
    });
    return () => (isWanted = false);
  }, [feed.revision.value]);

  const what = t(isCertain ? "move-failed" : "move-unconfirmed");
  const words =
    then.value && game.wordAction(move.action, { ...then.value, table: state.value.table } as PlayState);
  const title = words ? t("named", { title: what, move: words }) : what;
  const isWorded = then.value !== undefined;
  useEffect(() => {
    if (isWorded) announce(title);
  }, [isWorded, isCertain]);
  return (
    <Card asking icon={plug} title={title} detail={!isCertain && t("unconfirmedHint")}>
      <Close onClick={() => moves.discard(id)} />
    </Card>
  );
}

/** A replay that was asked for and cannot be shown yet. With `why`, it has failed. */
export type ReplayWait = { why?: string; retry?(): void };

export function ReplayCard({ code, why, retry }: ReplayWait & { code: string }) {
  useEffect(() => announce(why ? `${t("replayFailed")}. ${why}` : t("replayLoading")), [why]);
  return (
    <Card icon={history} title={why ? t("replayFailed") : t("replayLoading")} detail={why}>
      {why && <Button onClick={retry}>{uiTexts("retry")}</Button>}
      <Close onClick={() => closeReplay(code)} />
    </Card>
  );
}

function Close({ onClick }: { onClick(): void }) {
  return <Button tone="quiet" icon={cross} label={uiTexts("close")} onClick={onClick} />;
}
