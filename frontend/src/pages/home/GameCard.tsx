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
import type { GameInfo, Level } from "../../net/types.gen";
import { isSolvedToday } from "../../practice/solved";
import { navigate } from "../../router";
import { guidedPath } from "../../table/lessons/progress";
import { opponents, opposingLevel } from "../../table/players/BotLevel";
import { t as levelTexts } from "../../table/players/texts/en.ftl";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { Link } from "../../ui/controls/Link";
import { Icon } from "../../ui/Icon";
import { t } from "./texts/en.ftl";

const SEATS_AGAINST_BOTS = 3;

/** The bots that fill a table to so many seats, as far as the game allows. */
function botsFor({ min_seats, max_seats }: GameInfo, seats: number, level: Level): Level[] {
  return Array(Math.min(max_seats, Math.max(min_seats, seats)) - 1).fill(level);
}

/** A game on the home page, with its buttons to create a table, play against bots or learn. */
export function GameCard({ game, suited }: { game: GameInfo; suited?: Level }) {
  const { busy, attempt } = useAttempt();
  const entry = gameEntry(game.id);
  if (!entry) return null;
  const { title, blurb } = entry.texts();
  const { lessons, effort } = entry;
  const level = opposingLevel(suited);
  const isOwnLevel = suited !== undefined || opponents.get() !== "suited";

  const create = (bots: Level[] = [], pathTo = (code: string) => `t/${code}`) =>
    attempt(() =>
      withPassphrase(async () => {
        if (!(await ensureName())) return;
        const { table } = (await api.createTable({ game: game.id, bots })).state;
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
          <Button onClick={() => create(botsFor(game, SEATS_AGAINST_BOTS, level))}>{t("againstBots")}</Button>
          {lessons && (
            <Button
              class="game-card-learn"
              icon={cap}
              onClick={() => create(botsFor(game, lessons.seats, "beginner"), guidedPath)}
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
          {isOwnLevel && t("suitedBots", { level: levelTexts(`name-${level}`) })}
        </p>
      </div>
    </article>
  );
}
