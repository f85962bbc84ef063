import crown from "icon:lucide/crown";
import type { VoteView } from "../../net/types.gen";
import { t as logTexts } from "../../table/log/texts/en.ftl";
import { Card } from "../../table/notices/Card";
import { t as noticeTexts } from "../../table/notices/texts/en.ftl";
import { Countdown } from "../../table/pace/Clock";
import { sendCommand } from "../../table/send-command";
import type { Session } from "../../table/session";
import { Button } from "../../ui/controls/Button";
import { followKeyboard } from "../../ui/keyboard/focus";
import { SeatName } from "../../ui/pieces/Emblem";
import { t } from "./texts/en.ftl";

/** A guest's request to take over from a host who may have gone. Only the host is asked. */
export function HostVote({ session, vote }: { session: Session; vote: VoteView }) {
  const { table, you } = session.state.value;
  const [guest, host] = [vote.by, vote.seat].map((seat) => (
    <SeatName key={seat} seat={table.seats[seat ?? -1]} />
  ));
  const left = <Countdown session={session} to={vote.closes_at} />;
  const answer = (agree: boolean) => () => sendCommand(session, { type: "vote", vote: vote.id, agree });
  const isAsked = you.seat === vote.seat;
  return (
    <Card
      icon={crown}
      title={logTexts("voteCalled-host", { who: guest })}
      asking={isAsked}
      detail={isAsked ? t("unlessYouAnswer", { left }) : t("unlessHostAnswers", { host, left })}
    >
      {isAsked && (
        <>
          <Button tone="primary" onClick={answer(false)}>
            {t("stayHost")}
          </Button>
          <Button onClick={answer(true)}>{t("handOver")}</Button>
        </>
      )}
      {you.seat === vote.by && (
        <Button ref={followKeyboard} onClick={answer(false)}>
          {noticeTexts("withdraw")}
        </Button>
      )}
    </Card>
  );
}
