import podium from "icon:game-icons/podium-winner";
import { useClubName } from "../../clubs/own-clubs";
import type { Unrated } from "../../net/types.gen";
import { Link } from "../../ui/controls/Link";
import { LIVE } from "../../ui/feedback/live";
import { Icon } from "../../ui/Icon";
import { t } from "./texts/en.ftl";

/** Says beforehand whether a club's table will move the ratings. Only members are told which club it is. */
export function RatedNote({ club, unrated }: { club: string; unrated: Unrated | null }) {
  const name = useClubName(club);
  return (
    <div class="lobby-rated">
      <Icon art={podium} size={22} />
      <p {...LIVE}>{unrated ? t(`unrated-${unrated}`) : t("rated")}</p>
      {name && (
        <Link to={`clubs/${club}`} class="button quiet">
          <bdi class="one-line">{name}</bdi>
        </Link>
      )}
    </div>
  );
}
