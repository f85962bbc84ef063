import undo from "icon:lucide/undo-2";
import ballot from "icon:lucide/vote";
import type { VoteView } from "../../net/types.gen";
import { Button } from "../../ui/Button";
import { SeatName } from "../../ui/Emblem";
import { t as logTexts } from "../log/texts";
import { order } from "../order";
import { Countdown } from "../pace/Clock";
import type { Sitting } from "../sitting";
import { namesOf } from "../Winners";
import { Card } from "./Card";
import { t } from "./texts";

export function VoteCard({ sitting, vote }: { sitting: Sitting; vote: VoteView }) {
  const { table, you } = sitting.state.value;
  const name = (seat: number | null) => <SeatName seat={table.seats[seat ?? -1]} />;
  const answer = (agree: boolean) => () => order(sitting, { type: "vote", vote: vote.id, agree });
  const mayAnswer = you.seat !== null && !vote.agreed.includes(you.seat);
  const closes = vote.question === "take_back" ? t().closesAsNo : t().closesAsYes;
  return (
    <Card
      icon={vote.question === "take_back" ? undo : ballot}
      title={logTexts().voteCalled[vote.question](name(vote.by), name(vote.seat))}
      asking={mayAnswer}
      detail={
        <>
          {t().consequence[vote.question]}{" "}
          {t().tally(namesOf(table.seats, vote.agreed), namesOf(table.seats, vote.undecided))}{" "}
          {closes(<Countdown sitting={sitting} to={vote.closes_at} />)}
        </>
      }
    >
      {mayAnswer && (
        <>
          <Button tone="primary" onClick={answer(true)}>
            {t().agree}
          </Button>
          <Button onClick={answer(false)}>{t().decline}</Button>
        </>
      )}
      {vote.by === you.seat && <Button onClick={answer(false)}>{t().withdraw}</Button>}
    </Card>
  );
}
