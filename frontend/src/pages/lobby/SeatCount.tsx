/** Chooses how many seats a table has. */

import { useEffect, useRef } from "preact/hooks";
import { sendCommand } from "../../table/send-command";
import { iAmHost, type Session } from "../../table/session";
import { Choice } from "../../ui/controls/Choice";
import { range } from "../../ui/controls/choice-values";
import { t } from "./texts/en.ftl";

export function SeatCount({ session }: { session: Session }) {
  const { table } = session.state.value;
  const chosen = useRef<number | null>(null);
  const configure = (seats: number) => sendCommand(session, { type: "configure", max_seats: seats });

  // When the seat limit rises, the server enlarges a table that was at the limit. Restore a size that the host chose.
  useEffect(() => {
    const wanted = Math.max(chosen.current ?? table.max_seats, table.min_seats, table.seats.length);
    if (iAmHost(table) && wanted < table.max_seats) void configure(wanted);
  }, [table.seat_limit]);

  return (
    <Choice
      label={t("seatCount")}
      values={range(Math.max(table.min_seats, table.seats.length), table.seat_limit)}
      value={table.max_seats}
      disabled={!iAmHost(table)}
      onChange={(seats) => {
        chosen.current = seats;
        void configure(seats);
      }}
    />
  );
}
