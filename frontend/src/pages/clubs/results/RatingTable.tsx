import { myId } from "../../../identity/me";
import type { Club, Rating } from "../../../net/types.gen";
import { MemberLink } from "../MemberLink";
import { t } from "./texts/en.ftl";

/** Ratings in one game, the highest first. `above` of them are on earlier pages. */
export function RatingTable({ club, ratings, above = 0 }: { club: Club; ratings: Rating[]; above?: number }) {
  return (
    <table class="club-figures">
      <thead>
        <tr>
          <th scope="col" class="rank">
            {t("rank")}
          </th>
          <th scope="col" class="who">
            {t("name")}
          </th>
          <th scope="col">{t("games")}</th>
          <th scope="col">{t("rating")}</th>
        </tr>
      </thead>
      <tbody>
        {ratings.map(({ player, name, rating, games, provisional }, index) => (
          <tr key={player} class={player === myId.value ? "own" : ""}>
            <td class="rank">{above + index + 1}</td>
            <th scope="row" class="who">
              <MemberLink club={club} id={player} name={name} />{" "}
              {provisional && <span class="badge">{t("provisional")}</span>}
            </th>
            <td>{games}</td>
            <td>
              <strong>{rating}</strong>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
