import { Switch } from "../../ui/controls/Switch";
import { sendCommand } from "../send-command";
import { iAmHost, type Session } from "../session";
import { t } from "./texts/en.ftl";

/** The host's switches that give hints to single players, at a table where not everyone has them. */
export function SeatHints({ session }: { session: Session }) {
  const { table, result } = session.state.value;
  if (!iAmHost(table) || table.hints || result || table.status === "abandoned") return null;
  return (
    <div>
      {table.seats.map(
        ({ player, name }, seat) =>
          player && (
            <Switch
              key={player}
              label={t("forSeat", { name })}
              checked={table.hinted.includes(seat)}
              onChange={(on) => sendCommand(session, { type: "give_hints", seat, on })}
            />
          ),
      )}
    </div>
  );
}
