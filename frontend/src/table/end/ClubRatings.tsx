import { useClubName } from "../../clubs/own-clubs";
import { RatingChange } from "../../clubs/RatingChange";
import { withLocalName } from "../../i18n/anonymous";
import { api } from "../../net/api";
import type { TableView } from "../../net/types.gen";
import { Link } from "../../ui/controls/Link";
import { WhenFetched } from "../../ui/feedback/Notice";
import { useFetched } from "../../ui/fetched";
import { Item, Items } from "../../ui/Items";
import { Section } from "../../ui/Section";
import { t } from "./texts/en.ftl";

type Props = { table: TableView; club: string };

/** Shows a club's members how the game has moved their ratings. Nobody else sees anything. */
export function ClubRatings({ table, club }: Props) {
  const name = useClubName(club);
  if (!name) return null;
  return (
    <Section title={t("ratings")} class="ending-part">
      {table.unrated ? <p class="hint">{t("notRated")}</p> : <Changes table={table} club={club} />}
      <Link to={`clubs/${club}`} class="button">
        <span>{t("toClub", { club: <bdi>{name}</bdi> })}</span>
      </Link>
    </Section>
  );
}

function Changes({ table, club }: Props) {
  return (
    <WhenFetched fetched={useFetched(() => api.clubResult(club, table.code))}>
      {({ places, is_void, season }) =>
        is_void ? (
          <p class="hint">{t("isVoid")}</p>
        ) : (
          <Items>
            {places.map((place, index) => (
              <Item
                key={index}
                title={<bdi>{withLocalName(place).name}</bdi>}
                detail={
                  season && (
                    <Link to={`clubs/${club}?season=${season}`}>
                      {t("seasonPoints", { n: place.points })}
                    </Link>
                  )
                }
              >
                <RatingChange place={place} />
              </Item>
            ))}
          </Items>
        )
      }
    </WhenFetched>
  );
}
