import fork from "icon:lucide/git-branch";
import { ensureName, myId } from "../identity/me";
import { withPassphrase } from "../identity/passphrase";
import { api } from "../net/api";
import type { State } from "../net/types.gen";
import { navigate } from "../router";
import { BotLevel, opponents, opposingLevel } from "../table/players/BotLevel";
import { ConfirmButton } from "../ui/controls/ConfirmButton";
import { useFetched } from "../ui/fetched";
import { SeatName } from "../ui/pieces/Emblem";
import { t } from "./texts/en.ftl";

function Opponents({ game }: { game: string }) {
  const { answer } = useFetched(async () => (myId.value === null ? null : api.suggestedLevels()));
  return <BotLevel label={t("opponents")} level={opponents} suited={answer?.levels[game]} />;
}

/** In a finished game's replay: starts a game against bots from the position shown, in the seat that is shown. */
export function PlayFromHere({ then: { table, turn, you }, version }: { then: State; version: number }) {
  const seat = you.seat ?? turn[0] ?? 0;
  const start = () =>
    withPassphrase(async () => {
      if (!(await ensureName())) return;
      const level = opposingLevel((await api.suggestedLevels()).levels[table.game]);
      const { state } = await api.practise(table.code, { at: version, seat, level });
      navigate(`t/${state.table.code}`);
    });
  const text = (
    <>
      <p>{t("fromHereMeans", { who: <SeatName seat={table.seats[seat]} /> })}</p>
      <Opponents game={table.game} />
    </>
  );
  return (
    <ConfirmButton
      tone="quiet"
      icon={fork}
      label={t("fromHere")}
      disabled={table.status !== "playing" && table.status !== "paused"}
      question={{ title: t("fromHere"), text, action: t("play") }}
      onConfirm={start}
    />
  );
}
