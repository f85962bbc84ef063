import { gameEntry } from "../../games/registry";
import { decimal } from "../../i18n/format";
import type { GameResults } from "../../net/types.gen";
import { Section } from "../../ui/Section";
import { t } from "./texts/en.ftl";

/** A card for each game with the player's results in it. */
export function ByGame({ games }: { games: GameResults[] }) {
  return (
    <Section title={t("byGame")}>
      <div class="history-games">
        {games.map((results) => (
          <Card key={results.game} results={results} />
        ))}
      </div>
    </Section>
  );
}

function Card({ results }: { results: GameResults }) {
  const entry = gameEntry(results.game);
  if (!entry) return null;
  const { title } = entry.texts();
  const figures = {
    [t("best")]: results.best_score,
    [t("meanScore")]: decimal(results.mean_score),
    [t("meanRank")]: decimal(results.mean_rank),
  };
  return (
    <article class="history-game panel" aria-label={title}>
      <div class="cover">
        <entry.Cover />
      </div>
      <div>
        <h3>{title}</h3>
        <p>{t("wonOf", { won: results.won, played: results.played })}</p>
        <span class="history-bar">
          <i data-part="ahead" style={{ flexGrow: results.won }} />
          <i style={{ flexGrow: results.played - results.won }} />
        </span>
        <dl>
          {Object.entries(figures).map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      </div>
    </article>
  );
}
