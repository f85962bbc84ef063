/** The home page's links to the player's clubs. Someone who has none sees only a link, and only after a game. */

import friends from "icon:game-icons/three-friends";
import { ClubLink } from "../../clubs/ClubLink";
import type { ClubSummary } from "../../net/types.gen";
import { PageLink } from "../../ui/PageLink";
import { Section } from "../../ui/Section";
import { t } from "./texts/en.ftl";

export function YourClubs({ clubs }: { clubs: ClubSummary[] }) {
  if (clubs.length === 0) return null;
  return (
    <Section title={t("yourClubs")}>
      {clubs.map((club) => (
        <ClubLink key={club.id} club={club} />
      ))}
    </Section>
  );
}

export function FoundClubLink() {
  return <PageLink to="clubs" icon={friends} title={t("foundClub")} hint={t("foundClubHint")} />;
}
