import type { GameInfo } from "../net/types.gen";
import { useAttempt } from "../ui/controls/attempt";
import { gameEntry } from "./registry";
import "./game-buttons.css";

/** A button with its cover for each of these games. */
export function GameButtons({
  games,
  onChoose,
}: {
  games: GameInfo[];
  onChoose(game: string): Promise<unknown>;
}) {
  const { busy, attempt } = useAttempt();
  return (
    <div class="game-buttons">
      {games
        .flatMap(({ id }) => gameEntry(id) ?? [])
        .map(({ id, Cover, texts }) => (
          <button
            key={id}
            type="button"
            class="button"
            aria-busy={busy}
            onClick={() => attempt(() => onChoose(id))}
          >
            <span class="cover">
              <Cover />
            </span>
            {texts().title}
          </button>
        ))}
    </div>
  );
}
