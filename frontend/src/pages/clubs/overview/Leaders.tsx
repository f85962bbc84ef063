/** Who leads: the champions, the top of the latest season, and each game's best ratings. */

import { gameTitle } from "../../../games/registry";
import { Link } from "../../../ui/controls/Link";
import { Section } from "../../../ui/Section";
import { offeredGames } from "../GameChoice";
import type { InClub } from "../open-club";
import { RatingTable } from "../results/RatingTable";
import { Champions } from "../seasons/Champions";
import { SeasonItems } from "../seasons/Seasons";
import { Standings } from "../seasons/Standings";
import { t } from "./texts/en.ftl";

const MOST_CHAMPIONS = 5;

export function Leaders({ open }: InClub) {
  const { club } = open;
  const begun = club.seasons.find(({ rounds_begun }) => rounds_begun > 0);
  const coming = club.seasons.filter(({ rounds_begun }) => rounds_begun === 0);
  const won = club.seasons.filter(({ champions }) => champions.length > 0).slice(0, MOST_CHAMPIONS);
  const rated = offeredGames().filter((game) => club.leaders.some((each) => each.game === game));
  return (
    <Section title={t(club.seasons.length > 0 ? "seasonsAndRatings" : "ratings")} class="panel">
      {won.map((season) => (
        <Champions key={season.id} club={club} season={season} />
      ))}
      <SeasonItems club={club} seasons={coming} />
      {begun && (
        <div>
          <h3>
            <Link to={`clubs/${club.id}?season=${begun.id}`} class="club-link">
              <bdi>{begun.name}</bdi>
            </Link>
          </h3>
          <Standings club={club} standings={club.standings} />
        </div>
      )}
      {rated.map((game) => (
        <div key={game}>
          <h3>
            <Link to={`clubs/${club.id}?show=ratings&game=${game}`} class="club-link">
              {gameTitle(game)}
            </Link>
          </h3>
          <RatingTable club={club} ratings={club.leaders.filter((each) => each.game === game)} />
        </div>
      ))}
      {!begun && rated.length === 0 && <p class="hint">{t("noRatings")}</p>}
    </Section>
  );
}
