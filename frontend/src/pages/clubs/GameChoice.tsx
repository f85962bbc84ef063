import { gameTitle } from "../../games/registry";
import { server } from "../../shell/server";
import { Choice } from "../../ui/controls/Choice";
import { t } from "./texts/en.ftl";

export function offeredGames(): string[] {
  return server.value?.games.map(({ id }) => id) ?? [];
}

/** Chooses one of the server's games. */
export function GameChoice({ game, onChange }: { game: string; onChange(game: string): void }) {
  const values = offeredGames();
  const names = Object.fromEntries(values.map((id) => [id, gameTitle(id)]));
  return (
    <div class="club-game-choice">
      <Choice label={t("game")} values={values} names={names} value={game} onChange={onChange} />
    </div>
  );
}
