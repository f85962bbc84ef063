/** The console's tab that finds players. */

import { signal } from "@preact/signals";
import { timeAgo } from "../../i18n/format";
import type { PlayerDetails, PlayerFilter } from "../../net/types.gen";
import { Choice } from "../../ui/controls/Choice";
import { SearchField } from "../../ui/controls/SearchField";
import { LIVE } from "../../ui/feedback/live";
import { WhenFetched } from "../../ui/feedback/Notice";
import { useFetched } from "../../ui/fetched";
import { Item, Items } from "../../ui/Items";
import { Section } from "../../ui/Section";
import { adminApi } from "./api";
import { PlayerLink } from "./links";
import { t } from "./texts/en.ftl";

const FILTERS: PlayerFilter[] = ["all", "online", "admins", "banned"];

// Kept while one player is looked at.
const text = signal("");
const show = signal<PlayerFilter>("all");

export function Players() {
  const fetched = useFetched(() => adminApi.players(text.value, show.value), [text.value, show.value]);
  const names = Object.fromEntries(FILTERS.map((filter) => [filter, t(`filter-${filter}`)]));
  return (
    <Section title={t("tab-players")} class="panel">
      <SearchField label={t("findPlayer")} text={text} />
      <Choice
        label={t("show")}
        values={FILTERS}
        names={names}
        value={show.value}
        onChange={(chosen) => (show.value = chosen)}
      />
      <WhenFetched fetched={fetched}>
        {({ players, total }) => (
          <>
            <p class="hint" {...LIVE}>
              {t("found", { n: total })} {total > players.length && t("newestShown", { n: players.length })}
            </p>
            <Items>
              {players.map((player) => (
                <Item
                  key={player.id}
                  title={
                    <>
                      <PlayerLink person={player} />
                      <Roles player={player} />
                    </>
                  }
                  detail={summaryOf(player)}
                />
              ))}
            </Items>
          </>
        )}
      </WhenFetched>
    </Section>
  );
}

export function Roles({ player }: { player: PlayerDetails }) {
  return (
    <>
      {player.is_admin && <span class="badge">{t("isAdmin")}</span>}
      {player.is_banned && <span class="badge urgent">{t("filter-banned")}</span>}
      {player.is_online && <span class="badge">{t("online")}</span>}
    </>
  );
}

/** Enough to tell two people of one name apart. */
export function summaryOf({ created_at, seen_at, tables, chat_lines }: PlayerDetails): string {
  const seen = seen_at === null ? t("noDevice") : t("seen", { when: timeAgo(seen_at) });
  return [
    t("came", { when: timeAgo(created_at) }),
    seen,
    t("tableCount", { n: tables }),
    t("lineCount", { n: chat_lines }),
  ]
    .map((part) => part.replaceAll(" ", "\u00a0"))
    .join(" · ");
}
