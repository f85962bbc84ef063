import { RatingChange } from "../../../clubs/RatingChange";
import { gameTitle } from "../../../games/registry";
import { figure, timeAgo } from "../../../i18n/format";
import type { ClubResult } from "../../../net/types.gen";
import { Link } from "../../../ui/controls/Link";
import { MemberLink } from "../MemberLink";
import type { InClub } from "../open-club";
import { t } from "./texts/en.ftl";
import { VoidButton } from "./VoidButton";
import "./results.css";

/** Finished games, each with its people's places, scores and ratings. */
export function ResultList({
  open,
  results,
  canVoid,
}: InClub & { results: ClubResult[]; canVoid?: boolean }) {
  return (
    <ul class="club-results">
      {results.map(({ table, game, finished_at, is_rated, is_void, places }) => (
        <li key={table}>
          <div class="row">
            <Link to={`t/${table}`} class="club-link label">
              {gameTitle(game)}
            </Link>
            <span class="hint">{timeAgo(finished_at)}</span>
            {(is_void || !is_rated) && <span class="badge">{is_void ? t("void") : t("unrated")}</span>}
            {canVoid && (
              <VoidButton open={open} table={table} who={places.map(({ name }) => name)} isVoid={is_void} />
            )}
          </div>
          <ul class="club-places">
            {places.map((place, index) => (
              <li key={index} class="club-place">
                <span class="rank">{place.place}.</span>
                <span>
                  <MemberLink club={open.club} id={place.player} name={place.name} />{" "}
                  <span class="hint">
                    {place.has_left
                      ? t("leftEarly")
                      : place.score !== null && t("score", { score: figure(place.score), n: place.score })}
                  </span>
                </span>
                <RatingChange place={place} />
              </li>
            ))}
          </ul>
        </li>
      ))}
    </ul>
  );
}
