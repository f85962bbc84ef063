import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../net/api";
import { problemOf } from "../../net/refusal";
import type { Waiting } from "../../net/types.gen";
import { SeatName } from "../../ui/pieces/Emblem";
import { Countdown } from "../pace/Clock";
import type { Session } from "../session";
import { AbsentSeatButtons } from "./AbsentSeatButtons";
import { t } from "./texts/en.ftl";

/** The menu's list of late and absent players: when the others may vote on each seat, or the buttons to do so. */
export function Absences({ session, onProposed }: { session: Session; onProposed(): void }) {
  const { table, you } = session.state.value;
  const graceEnds = useGraceEnds(session);
  return (
    <>
      {table.seats.map((occupant, seat) => {
        const who = <SeatName seat={occupant} />;
        const end = graceEnds[seat];
        if (seat !== you.seat && table.gone.includes(seat))
          return (
            <div key={seat} class="stack absence">
              <p>{t("seemsGone", { who })}</p>
              <div class="table-menu-buttons">
                <AbsentSeatButtons session={session} seat={seat} onProposed={onProposed} />
              </div>
            </div>
          );
        if (end == null) return null;
        const left = <Countdown session={session} to={end} />;
        return (
          <p key={seat} class="absence">
            {seat === you.seat ? t("ownGrace", { left }) : t("grace", { who, left })}
          </p>
        );
      })}
    </>
  );
}

function useGraceEnds({ feed, state }: Session): Waiting["grace_ends"] {
  const ends = useSignal<Waiting["grace_ends"]>([]);
  useEffect(() => {
    let current = true;
    api.waiting(state.peek().table.code).then((waiting) => {
      if (!current) return;
      feed.clock.set(waiting.now);
      ends.value = waiting.grace_ends;
    }, problemOf);
    return () => {
      current = false;
    };
  }, [feed.version.value]);
  return ends.value;
}
