import type { ComponentChildren } from "preact";
import { useNoticeable } from "../../ui/delay";
import type { Session } from "../session";
import { LostMoveCard, ReplayCard, type ReplayWait, WentBackCard } from "./cards";
import { t } from "./texts/en.ftl";
import "./interruptions.css";

type Props = { session: Session; replay?: ReplayWait | null; children?: ComponentChildren };

/**
 * Shows cards about what the viewer lost to a broken connection or a restored server, above the table's other
 * notices.
 */
export function Interruptions({ session, replay, children }: Props) {
  const { readMarker, moves } = session;
  const lost = moves.all.value.filter(({ status }) => status !== "sending");
  const showsReplay = useNoticeable(Boolean(replay)) || replay?.why;
  const cards = [
    readMarker.wentBack.value && <WentBackCard key="went back" onHide={() => readMarker.forgetWentBack()} />,
    ...lost.map(({ id, content, status }) => (
      <LostMoveCard key={id} session={session} id={id} move={content} isCertain={status === "failed"} />
    )),
    replay && showsReplay && <ReplayCard key="replay" code={session.state.value.table.code} {...replay} />,
  ].filter(Boolean);
  return (
    <div class="interruptions">
      {cards.length > 0 && (
        <section class="table-notices own-interruptions" aria-label={t("interruptions")}>
          {cards}
        </section>
      )}
      {children}
    </div>
  );
}
