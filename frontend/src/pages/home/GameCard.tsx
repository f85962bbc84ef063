import check from "icon:lucide/check";
import clock from "icon:lucide/clock";
import gauge from "icon:lucide/gauge";
import cap from "icon:lucide/graduation-cap";
import puzzle from "icon:lucide/puzzle";
import people from "icon:lucide/users";
import { gameEntry } from "../../games/registry";
import { ensureName } from "../../identity/me";
import { withPassphrase } from "../../identity/passphrase";
import { api } from "../../net/api";
import { randomHex } from "../../net/random";
import type { GameInfo, Level } from "../../net/types.gen";
import { isSolvedToday } from "../../practice/solved";
import { navigate } from "../../router";
import { guidedPath } from "../../table/lessons/progress";
import { opponents } from "../../table/players/BotLevel";
import { t as levelTexts } from "../../table/players/texts/en.ftl";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { Link } from "../../ui/controls/Link";
import { Icon } from "../../ui/Icon";
import { t } from "./texts/en.ftl";

const SEATS_AGAINST_BOTS = 3;

async function startAgainstBots(code: string, seats: number, level: Level): Promise<void> {
  for (let seat = 1; seat < seats; seat++) {
    await api.command(code, { type: "add_bot", id: randomHex(), level });
  }
  await api.command(code, { type: "start", id: randomHex() });
}

/** A game on the home page, with its buttons to create a table, play against bots or learn. */
export function GameCard({ game, suited = "easy" }: { game: GameInfo; suited?: Level }) {
  const { busy, attempt } = useAttempt();
  const entry = gameEntry(game.id);
  if (!entry) return null;
  const { title, blurb } = entry.texts();
  const { lessons, effort } = entry;
  const chosen = opponents.get();
  const level = chosen === "suited" ? suited : chosen;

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
          <Button onClick={() => create({ seats: SEATS_AGAINST_BOTS, level })}>{t("againstBots")}</Button>
          {lessons && (
            <Button
              class="game-card-learn"
              icon={cap}
              onClick={() => create({ seats: lessons.seats, level: "beginner" }, guidedPath)}
            >
              {t("learn")}
            </Button>
          )}
        </div>
        <p class="game-card-more hint">
          <Link to={`puzzles/${game.id}`} class="button quiet">
            <Icon art={puzzle} size="1em" /> {t("puzzle")}
            {isSolvedToday(game.id) && <Icon art={check} size="1em" label={t("solved")} />}
          </Link>
          {chosen === "suited" && t("suitedBots", { level: levelTexts(`name-${level}`) })}
        </p>
      </div>
    </article>
  );
}
