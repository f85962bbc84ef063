import { percent } from "../../../i18n/format";
import { myId } from "../../../identity/me";
import type { Club, Standing } from "../../../net/types.gen";
import { MemberLink } from "../MemberLink";
import { t as resultTexts } from "../results/texts/en.ftl";
import { t } from "./texts/en.ftl";

/** A season's table of points. */
export function Standings({ club, standings }: { club: Club; standings: Standing[] }) {
  return (
    <table class="club-figures">
      <thead>
        <tr>
          <th scope="col" class="rank">
            {resultTexts("rank")}
          </th>
          <th scope="col" class="who">
            {resultTexts("name")}
          </th>
          <th scope="col">{resultTexts("games")}</th>
          <th scope="col">{t("share")}</th>
          <th scope="col">{t("points")}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ player, name, rank, points, games, share, has_left }) => (
          <tr key={player} class={player === myId.value ? "own" : ""}>
            <td class="rank">{rank}</td>
            <th scope="row" class="who">
              <MemberLink club={club} id={player} name={name} />{" "}
              {has_left && <span class="badge">{t("hasLeft")}</span>}
            </th>
            <td>{games}</td>
            <td>{games > 0 && percent(share)}</td>
            <td>
              <strong>{points}</strong>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
