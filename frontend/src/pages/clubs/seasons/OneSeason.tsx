/** A season's page: taking part, the standings, and each round's games. */

import { gameTitle } from "../../../games/registry";
import { localName } from "../../../i18n/anonymous";
import { joined } from "../../../i18n/format";
import { myId } from "../../../identity/me";
import type { SeasonDetails } from "../../../net/types.gen";
import { meaningOf } from "../../../table/pace/meaning";
import { ConfirmButton } from "../../../ui/controls/ConfirmButton";
import { Link } from "../../../ui/controls/Link";
import { WhenFetched } from "../../../ui/feedback/Notice";
import { useFetched } from "../../../ui/fetched";
import { Item, Items } from "../../../ui/Items";
import { Section } from "../../../ui/Section";
import type { InClub } from "../open-club";
import { VoidButton } from "../results/VoidButton";
import { Champions } from "./Champions";
import { Organising } from "./Organising";
import { gamesOf, progressOf } from "./Seasons";
import { Standings } from "./Standings";
import { t } from "./texts/en.ftl";

type Props = InClub & { details: SeasonDetails };

export function OneSeason({ open, id }: InClub & { id: string }) {
  return (
    <WhenFetched fetched={useFetched(() => open.api.season(id), [open.revision])}>
      {(details) => {
        const { season, standings } = details;
        return (
          <>
            <div>
              <h2>
                <bdi>{season.name}</bdi>
              </h2>
              <p>{`${progressOf(season)} · ${gamesOf(season)}`}</p>
              <p class="hint">
                {t(`modeHint-${season.mode}`)} {meaningOf(season.pace)}
              </p>
            </div>
            {season.champions.length > 0 && <Champions club={open.club} season={season} />}
            {!season.finished_at && (
              <div class="row">
                <TakingPart open={open} details={details} />
                {open.club.is_organiser && <Organising open={open} details={details} />}
              </div>
            )}
            <div class="club-columns">
              <Section title={t("standings")} class="panel">
                {standings.length > 0 ? (
                  <Standings club={open.club} standings={standings} />
                ) : (
                  <p>{t("nobodyYet")}</p>
                )}
                <p class="hint">{t("howScored")}</p>
              </Section>
              {details.games.length > 0 && <Rounds open={open} details={details} />}
            </div>
          </>
        );
      }}
    </WhenFetched>
  );
}

function TakingPart({ open: { api, change }, details: { season, standings } }: Props) {
  const isIn = standings.some(({ player, has_left }) => player === myId.value && !has_left);
  if (!isIn && season.rounds_begun === season.rounds) return null;
  const question = { title: t("leaveTitle"), text: <p>{t("leaveMeans")}</p>, action: t("leave") };
  return (
    <ConfirmButton
      tone={isIn ? "plain" : "primary"}
      question={isIn && season.rounds_begun > 0 ? question : null}
      onConfirm={() => change(api.setEntered(season.id, myId.value ?? "", !isIn))}
    >
      {isIn ? t("leave") : t("takePart")}
    </ConfirmButton>
  );
}

function Rounds({ open, details: { games, standings } }: Props) {
  const names = new Map(standings.map(({ player, name }) => [player, localName(name)]));
  const rounds = [...new Set(games.map(({ round }) => round))].reverse();
  return (
    <Section title={t("games")} class="panel">
      {rounds.map((round, index) => {
        const own = games.filter((game) => game.round === round);
        return (
          <details
            key={round}
            class="season-round"
            open={index === 0 || own.some(({ status }) => status === "playing")}
          >
            <summary>{t("round", { round, game: gameTitle(own[0]?.game ?? "") })}</summary>
            <Items>
              {own.map(({ table, players, status }) => {
                const who = players.map((player) => names.get(player) ?? "");
                const link = (
                  <Link
                    to={`t/${table}`}
                    class={`club-link ${players.includes(myId.value ?? "") ? "label" : ""}`}
                  >
                    <bdi>{joined(who)}</bdi>
                  </Link>
                );
                return (
                  <Item key={table} title={link} detail={t(`status-${status}`)}>
                    {open.club.is_organiser && status !== "void" && (
                      <VoidButton open={open} table={table} who={who} isRunning={status === "playing"} />
                    )}
                  </Item>
                );
              })}
            </Items>
          </details>
        );
      })}
    </Section>
  );
}
