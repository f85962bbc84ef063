import people from "icon:lucide/users";
import { gameEntry } from "../../games/registry";
import { onceAdmitted } from "../../identity/door";
import { ensureName } from "../../identity/me";
import { api } from "../../net/api";
import { randomHex } from "../../net/random";
import type { GameInfo, TableView } from "../../net/types.gen";
import { navigate } from "../../router";
import { rememberedLevel } from "../../table/BotLevel";
import { useAttempt } from "../../ui/attempt";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { t } from "./texts";

const SEATS_AGAINST_BOTS = 3;

export const opponents = rememberedLevel("opponents");

async function startAgainstBots({ code, min_seats, max_seats }: TableView): Promise<void> {
  const seats = Math.min(max_seats, Math.max(min_seats, SEATS_AGAINST_BOTS));
  for (let seat = 1; seat < seats; seat++) {
    await api.command(code, { type: "add_bot", id: randomHex(), level: opponents.get() });
  }
  await api.command(code, { type: "start", id: randomHex() });
}

export function GameCard({ game }: { game: GameInfo }) {
  const { busy, attempt } = useAttempt();
  const entry = gameEntry(game.id);
  if (!entry) return null;
  const { title, blurb } = entry.texts();

  const create = (prepare?: (table: TableView) => Promise<void>) =>
    attempt(() =>
      onceAdmitted(async () => {
        if (!(await ensureName())) return;
        const { table } = (await api.createTable(game.id)).state;
        await prepare?.(table);
        navigate(`t/${table.code}`);
      }),
    );

  return (
    <article class="game-card panel" aria-label={title} aria-busy={busy}>
      <div class="cover">
        <entry.Cover />
      </div>
      <div class="game-card-text">
        <h3>{title}</h3>
        <p class="hint">
          <Icon art={people} size="1em" /> {t().players(game.min_seats, game.max_seats)}
        </p>
        <p>{blurb}</p>
        <div class="row">
          <Button tone="primary" onClick={() => create()}>
            {t().create}
          </Button>
          {game.bots.includes(opponents.get()) && (
            <Button onClick={() => create(startAgainstBots)}>{t().againstBots}</Button>
          )}
        </div>
      </div>
    </article>
  );
}
