import clock from "icon:lucide/clock";
import gauge from "icon:lucide/gauge";
import cap from "icon:lucide/graduation-cap";
import people from "icon:lucide/users";
import { gameEntry } from "../../games/registry";
import { ensureName } from "../../identity/me";
import { withPassphrase } from "../../identity/passphrase";
import { api } from "../../net/api";
import { randomHex } from "../../net/random";
import type { GameInfo, Level } from "../../net/types.gen";
import { navigate } from "../../router";
import { guidedPath } from "../../table/lessons/progress";
import { rememberedLevel } from "../../table/players/BotLevel";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/Icon";
import { t } from "./texts/en.ftl";

const SEATS_AGAINST_BOTS = 3;

export const opponents = rememberedLevel("opponents");

async function startAgainstBots(code: string, seats: number, level: Level): Promise<void> {
  for (let seat = 1; seat < seats; seat++) {
    await api.command(code, { type: "add_bot", id: randomHex(), level });
  }
  await api.command(code, { type: "start", id: randomHex() });
}

/** A game on the home page, with its buttons to create a table, play against bots or learn. */
export function GameCard({ game }: { game: GameInfo }) {
  const { busy, attempt } = useAttempt();
  const entry = gameEntry(game.id);
  if (!entry) return null;
  const { title, blurb } = entry.texts();
  const { lessons, effort } = entry;

  const create = (bots?: { seats: number; level: Level }, pathTo = (code: string) => `t/${code}`) =>
    attempt(() =>
      withPassphrase(async () => {
        if (!(await ensureName())) return;
        const { table } = (await api.createTable(game.id)).state;
        if (bots) {
          const seats = Math.min(table.max_seats, Math.max(table.min_seats, bots.seats));
          await startAgainstBots(table.code, seats, bots.level);
        }
        navigate(pathTo(table.code));
      }),
    );

  return (
    <article class="game-card panel" aria-label={title} aria-busy={busy}>
      <div class="cover">
        <entry.Cover />
      </div>
      <div class="game-card-text">
        <h3>{title}</h3>
        <ul class="game-card-facts hint">
          <li>
            <Icon art={people} size="1em" /> {t("players", { fewest: game.min_seats, most: game.max_seats })}
          </li>
          {effort && (
            <>
              <li>
                <Icon art={clock} size="1em" />{" "}
                {t("minutes", { least: effort.minutes[0], most: effort.minutes[1] })}
              </li>
              <li>
                <Icon art={gauge} size="1em" /> {t(`difficulty-${effort.difficulty}`)}
              </li>
            </>
          )}
        </ul>
        <p>{blurb}</p>
        <div class="row">
          <Button tone="primary" onClick={() => create()}>
            {t("create")}
          </Button>
          {game.bots.includes(opponents.get()) && (
            <Button onClick={() => create({ seats: SEATS_AGAINST_BOTS, level: opponents.get() })}>
              {t("againstBots")}
            </Button>
          )}
          {lessons && game.bots.includes("easy") && (
            <Button
              class="game-card-learn"
              icon={cap}
              onClick={() => create({ seats: lessons.seats, level: "easy" }, guidedPath)}
            >
              {t("learn")}
            </Button>
          )}
        </div>
      </div>
    </article>
  );
}
