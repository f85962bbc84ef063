/** The tab that lists a club's seasons. */

import trophy from "icon:game-icons/laurels-trophy";
import plus from "icon:lucide/plus";
import { gameTitle } from "../../../games/registry";
import { localName } from "../../../i18n/anonymous";
import { joined } from "../../../i18n/format";
import type { Club, Season } from "../../../net/types.gen";
import { DialogButton } from "../../../ui/controls/DialogButton";
import { Link } from "../../../ui/controls/Link";
import { Item, Items } from "../../../ui/Items";
import { Section } from "../../../ui/Section";
import type { InClub } from "../open-club";
import { t as clubTexts } from "../texts/en.ftl";
import { SeasonForm } from "./SeasonForm";
import { t } from "./texts/en.ftl";

export function Seasons({ open }: InClub) {
  const { club } = open;
  return (
    <Section title={clubTexts("tab-seasons")} class="panel">
      <p class="hint">{t("whatItIs")}</p>
      <SeasonItems club={club} seasons={club.seasons} />
      {club.is_organiser ? (
        <DialogButton
          tone="primary"
          icon={plus}
          heading={t("newSeason")}
          content={() => <SeasonForm open={open} />}
        >
          {t("newSeason")}
        </DialogButton>
      ) : (
        club.seasons.length === 0 && <p>{t("noSeason")}</p>
      )}
    </Section>
  );
}

export function SeasonItems({ club, seasons }: { club: Club; seasons: Season[] }) {
  return (
    <Items>
      {seasons.map((season) => (
        <Item
          key={season.id}
          icon={trophy}
          title={
            <Link to={`clubs/${club.id}?season=${season.id}`} class="club-link label">
              <bdi>{season.name}</bdi>
            </Link>
          }
          detail={`${progressOf(season)} · ${gamesOf(season)}`}
        />
      ))}
    </Items>
  );
}

export function gamesOf({ games, rounds }: Season): string {
  return joined([...new Set(games.slice(0, rounds).map(({ game }) => gameTitle(game)))]);
}

export function progressOf({ mode, rounds, rounds_begun, finished_at, champions }: Season): string {
  if (champions.length > 0) return t("wonBy", { who: joined(champions.map(({ name }) => localName(name))) });
  if (finished_at) return t("finished");
  if (rounds_begun === 0) return t("signingUp");
  return mode === "slow" ? t("underWay") : t("roundOf", { round: rounds_begun, rounds });
}
