import person from "icon:lucide/user-round-search";
import { useEffect } from "preact/hooks";
import { myId } from "../../identity/me";
import type { Claim, VoteView } from "../../net/types.gen";
import { Button } from "../../ui/controls/Button";
import { toast } from "../../ui/feedback/Toast";
import { SeatName } from "../../ui/pieces/Emblem";
import { Card } from "../notices/Card";
import { t as noticeTexts } from "../notices/texts/en.ftl";
import { namesOf } from "../players/Winners";
import { sendCommand } from "../send-command";
import type { Session } from "../session";
import { t } from "./texts/en.ftl";

type Props = { session: Session; vote: VoteView; claim: Claim };

/** Someone says that a seat is theirs. It shows them, the seat's holder and the others each what they can do. */
export function ClaimCard({ session, vote, claim }: Props) {
  const { table, you } = session.state.value;
  const whom = <SeatName seat={table.seats[vote.by]} />;
  const answer = (agree: boolean) => () => sendCommand(session, { type: "vote", vote: vote.id, agree });
  const missing = t("missing", {
    n: claim.needed - vote.agreed.length,
    who: namesOf(table.seats, vote.undecided),
  });
  const isOwn = claim.player !== null && claim.player === myId.value;
  useEffect(() => {
    return () => {
      const now = session.state.peek();
      if (isOwn && now.you.seat === null && !now.table.votes.some(({ id }) => id === vote.id))
        toast(t("notGiven"));
    };
  }, [isOwn]);
  if (isOwn)
    return (
      <Card
        icon={person}
        title={t("youAsked", { whom })}
        detail={
          <>
            {missing} {t("tellThem")}
          </>
        }
      >
        <Button onClick={answer(false)}>{noticeTexts("withdraw")}</Button>
      </Card>
    );
  if (you.seat === vote.by)
    return (
      <Card icon={person} title={t("claimsYours")} detail={t("claimsYoursHint")} asking>
        <Button tone="primary" onClick={answer(false)}>
          {t("keep")}
        </Button>
      </Card>
    );
  const isAsked = vote.undecided.includes(you.seat ?? -1);
  const title = t("claims", {
    who: <bdi>{claim.name}</bdi>,
    whom,
    same: claim.name === table.seats[vote.by]?.name,
  });
  return (
    <Card icon={person} title={title} detail={isAsked ? t("makeSure", { whom }) : missing} asking={isAsked}>
      {isAsked && (
        <>
          <Button tone="primary" onClick={answer(true)}>
            {t("confirm")}
          </Button>
          <Button onClick={answer(false)}>{noticeTexts("decline")}</Button>
        </>
      )}
    </Card>
  );
}
