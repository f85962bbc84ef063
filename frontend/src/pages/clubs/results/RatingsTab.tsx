/** The tab with each game's ratings, and all of the club's results. */

import download from "icon:lucide/download";
import { navigate, query } from "../../../router";
import { ConfirmButton } from "../../../ui/controls/ConfirmButton";
import { toast } from "../../../ui/feedback/Toast";
import { Icon } from "../../../ui/Icon";
import { Pages } from "../../../ui/Pages";
import { Section } from "../../../ui/Section";
import { GameChoice, offeredGames } from "../GameChoice";
import type { InClub } from "../open-club";
import { t as clubTexts } from "../texts/en.ftl";
import { RatingTable } from "./RatingTable";
import { ResultList } from "./ResultList";
import { t } from "./texts/en.ftl";

export function RatingsTab({ open }: InClub) {
  const { club, api, revision, change } = open;
  const games = offeredGames();
  const game =
    [query.value.get("game"), club.results[0]?.game].find((each) => games.includes(each ?? "")) ??
    games[0] ??
    "";
  const ratingsFrom = async (cursor: string | null) => ({
    ...(await api.ratings(game, cursor)),
    above: Number(cursor),
  });
  return (
    <div class="club-columns">
      <Section title={clubTexts("tab-ratings")} class="panel">
        <GameChoice
          game={game}
          onChange={(chosen) => navigate(`clubs/${club.id}?show=ratings&game=${chosen}`, { replace: true })}
        />
        <Pages key={game} fetchPage={ratingsFrom} revision={revision}>
          {({ ratings, above }) =>
            ratings.length > 0 ? (
              <RatingTable club={club} ratings={ratings} above={above} />
            ) : (
              <p>{t("nobodyRated")}</p>
            )
          }
        </Pages>
        <p class="hint">{t("howRated")}</p>
      </Section>
      <Section title={t("results")} class="panel">
        <Pages fetchPage={api.results} revision={revision}>
          {({ results }) =>
            results.length > 0 ? (
              <ResultList open={open} results={results} canVoid={club.is_organiser} />
            ) : (
              <p class="hint">{t("noResults")}</p>
            )
          }
        </Pages>
        {club.results.length > 0 && (
          <div class="club-actions">
            <a class="button" href={api.spreadsheetUrl}>
              <Icon art={download} />
              {t("spreadsheet")}
            </a>
            {club.is_organiser && (
              <ConfirmButton
                question={null}
                onConfirm={() => change(api.rateAfresh()).then(() => toast(t("ratedAfresh")))}
              >
                {t("rateAfresh")}
              </ConfirmButton>
            )}
          </div>
        )}
      </Section>
    </div>
  );
}
