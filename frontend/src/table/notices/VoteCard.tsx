import undo from "icon:lucide/undo-2";
import ballot from "icon:lucide/vote";
import type { VoteView } from "../../net/types.gen";
import { Button } from "../../ui/controls/Button";
import { ConfirmButton } from "../../ui/controls/ConfirmButton";
import { SeatName } from "../../ui/pieces/Emblem";
import type { Scene } from "../game";
import { t as logTexts } from "../log/texts/en.ftl";
import { Countdown } from "../pace/Clock";
import { spanText } from "../pace/time";
import { namesOf } from "../players/Winners";
import { isActivePlayer } from "../resignation";
import { t as seatTexts } from "../seats/texts/en.ftl";
import { sendCommand } from "../send-command";
import type { Session } from "../session";
import { MovesToUndo } from "../take-back/MovesToUndo";
import { Card } from "./Card";
import { t } from "./texts/en.ftl";

type Props = { session: Session; scene?: Scene; vote: VoteView };

/** Shows an open vote: its question, who has agreed, when it closes, and the buttons to answer. */
export function VoteCard({ session, scene, vote }: Props) {
  const state = session.state.value;
  const { table, you } = state;
  const name = (seat: number | null) => <SeatName seat={table.seats[seat ?? -1]} />;
  const answer = (agree: boolean) => () => sendCommand(session, { type: "vote", vote: vote.id, agree });
  const mayAnswer = isActivePlayer(state) && !vote.agreed.includes(you.seat ?? -1);
  const title = seatTexts("abandonTitle", { game: session.entry.texts().title });
  const confirmation =
    vote.question === "abandon"
      ? { title, text: <p>{t("consequence-abandon")}</p>, action: t("agree") }
      : null;
  return (
    <Card
      icon={vote.question === "take_back" ? undo : ballot}
      title={logTexts(`voteCalled-${vote.question}`, { who: name(vote.by), whom: name(vote.seat) })}
      asking={mayAnswer}
      detail={
        <>
          {vote.question !== "seat_claim" && t(`consequence-${vote.question}`)}{" "}
          {vote.move !== null && <MovesToUndo session={session} scene={scene} from={vote.move} />}
          {vote.undecided.length > 0 &&
            t("tally", {
              agreed: namesOf(table.seats, vote.agreed),
              undecided: namesOf(table.seats, vote.undecided),
            })}{" "}
          <Closing session={session} vote={vote} />
        </>
      }
    >
      {mayAnswer && (
        <>
          <ConfirmButton tone="primary" question={confirmation} onConfirm={answer(true)}>
            {t("agree")}
          </ConfirmButton>
          <Button onClick={answer(false)}>{t("decline")}</Button>
        </>
      )}
      {vote.by === you.seat && <Button onClick={answer(false)}>{t("withdraw")}</Button>}
    </Card>
  );
}

/** When the vote closes, and what happens then. */
function Closing({ session, vote }: Props) {
  const { paused_at } = session.state.value.table;
  if (paused_at !== null)
    return t("standsStill", { left: spanText(Math.max(0, vote.closes_at - paused_at)) });
  const left = <Countdown session={session} to={vote.closes_at} />;
  if (vote.undecided.length === 0) return t("waitsForSecond", { left });
  return vote.question === "take_back" ? t("closesAsNo", { left }) : t("closesAsYes", { left });
}
