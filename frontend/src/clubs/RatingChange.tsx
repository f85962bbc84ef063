import { figure } from "../i18n/format";
import type { ClubPlace } from "../net/types.gen";
import "./rating-change.css";

/** A player's rating after a game, and what the game has added. Nothing if it was not rated. */
export function RatingChange({
  place: { rating_before: before, rating_after: after },
}: {
  place: ClubPlace;
}) {
  if (before === null || after === null) return null;
  return (
    <span class="rating-change">
      {after}{" "}
      <span class={after < before ? "down" : "up"}>
        {after === before ? "±0" : figure(after - before, true)}
      </span>
    </span>
  );
}
