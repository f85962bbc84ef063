/** A club's first tab: the next night, what is being played, the chat, who leads, and the latest results. */

import { Link } from "../../../ui/controls/Link";
import { Section } from "../../../ui/Section";
import { InviteLink } from "../members/InviteButton";
import { Nights } from "../nights/Nights";
import type { InClub } from "../open-club";
import { ResultList } from "../results/ResultList";
import { Chat } from "./Chat";
import { Leaders } from "./Leaders";
import { Playing } from "./Playing";
import { t } from "./texts/en.ftl";
import "./overview.css";

export function Overview({ open }: InClub) {
  const { id, members, results, nights } = open.club;
  return (
    <div class="club-columns">
      <div class="stack">
        {members.length === 1 && (
          <Section title={t("bringFriends")} class="panel">
            <InviteLink open={open} />
          </Section>
        )}
        {nights.length > 0 && <Nights open={open} />}
        <Playing open={open} />
        {nights.length === 0 && <Nights open={open} />}
        <Chat open={open} />
      </div>
      <div class="stack">
        <Leaders open={open} />
        {results.length > 0 && (
          <Section title={t("latestResults")} class="panel">
            <ResultList open={open} results={results} />
            <Link to={`clubs/${id}?show=ratings`} class="button">
              {t("allResults")}
            </Link>
          </Section>
        )}
      </div>
    </div>
  );
}
