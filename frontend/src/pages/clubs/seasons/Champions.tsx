import trophy from "icon:game-icons/laurels-trophy";
import { listOf } from "../../../i18n/format";
import type { Club, Season } from "../../../net/types.gen";
import { Icon } from "../../../ui/Icon";
import { MemberLink } from "../MemberLink";
import { t } from "./texts/en.ftl";
import "./seasons.css";

/** Names who has won a season. */
export function Champions({ club, season: { name, champions } }: { club: Club; season: Season }) {
  return (
    <p class="champions">
      <Icon art={trophy} size={40} />
      <span>
        <strong>{listOf(champions.map((each) => <MemberLink key={each.id} club={club} {...each} />))}</strong>
        {t("championOf", { n: champions.length, season: <bdi>{name}</bdi> })}
      </span>
    </p>
  );
}
