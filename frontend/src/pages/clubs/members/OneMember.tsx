/** A member's page: their ratings over time, their record against each friend, and what an organiser can do. */

import { gameTitle } from "../../../games/registry";
import { BlockButton } from "../../../identity/BlockButton";
import { myId } from "../../../identity/me";
import type { ClubMember, MemberRecord } from "../../../net/types.gen";
import { navigate } from "../../../router";
import { useAttempt } from "../../../ui/controls/attempt";
import { ConfirmButton } from "../../../ui/controls/ConfirmButton";
import { Switch } from "../../../ui/controls/Switch";
import { WhenFetched } from "../../../ui/feedback/Notice";
import { useFetched } from "../../../ui/fetched";
import { Section } from "../../../ui/Section";
import { MemberLink } from "../MemberLink";
import type { InClub } from "../open-club";
import { t as resultTexts } from "../results/texts/en.ftl";
import { OnlineMark } from "./choices";
import { RatingChart } from "./RatingChart";
import { t } from "./texts/en.ftl";
import "./members.css";

const FIRST_RATING = 1500;

export function OneMember({ open, id }: InClub & { id: string }) {
  const { members, results } = open.club;
  const member = members.find((each) => each.id === id);
  // It changes only with a result, and costs more than most.
  const record = useFetched(() => open.api.member(id), [results[0]?.number]);
  if (!member) return <p class="warning">{t("noLongerMember")}</p>;
  return (
    <>
      <div class="row">
        <h2>
          <bdi>{member.name}</bdi>
        </h2>
        {member.is_organiser && <span class="badge">{t("organiser")}</span>}
        <OnlineMark member={member} />
      </div>
      <div class="club-columns">
        <Section title={t("ratingsOverTime")} class="panel">
          <WhenFetched fetched={record}>{({ ratings }) => <Courses ratings={ratings} />}</WhenFetched>
        </Section>
        <div class="stack">
          {record.answer && record.answer.rivals.length > 0 && <Rivals open={open} record={record.answer} />}
          <Actions open={open} member={member} />
        </div>
      </div>
    </>
  );
}

function Courses({ ratings }: Pick<MemberRecord, "ratings">) {
  if (ratings.length === 0) return <p class="hint">{t("noRatedGame")}</p>;
  return ratings.map(({ game, rating, games, provisional, course }) => (
    <div key={game}>
      <h3>{gameTitle(game)}</h3>
      <p>
        {t("ratingAfter", { rating, n: games })}{" "}
        {provisional && <span class="badge">{resultTexts("provisional")}</span>}
      </p>
      <RatingChart
        course={games === course.length && course[0] ? [[course[0][0], FIRST_RATING], ...course] : course}
      />
    </div>
  ));
}

function Rivals({ open, record }: InClub & { record: MemberRecord }) {
  return (
    <Section title={t("againstFriends")} class="panel">
      <p class="hint">{t("rivalsHint", { who: <bdi>{record.name}</bdi> })}</p>
      <table class="club-figures">
        <thead>
          <tr>
            <th scope="col" class="who">
              {t("against")}
            </th>
            <th scope="col">{t("ahead")}</th>
            <th scope="col">{t("level")}</th>
            <th scope="col">{t("behind")}</th>
          </tr>
        </thead>
        <tbody>
          {record.rivals.map(({ id, name, ahead, level, behind }) => (
            <tr key={id} class={id === myId.value ? "own" : ""}>
              <th scope="row" class="who">
                <MemberLink club={open.club} id={id} name={name} />
              </th>
              <td>{ahead}</td>
              <td>{level}</td>
              <td>{behind}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

function Actions({ open: { club, api, change }, member }: InClub & { member: ClubMember }) {
  const { attempt } = useAttempt();
  const [isOwn, who] = [member.id === myId.value, <bdi key="who">{member.name}</bdi>];
  if (isOwn && !club.is_organiser) return null;
  return (
    <Section title={t("membership")} class="panel">
      {club.is_organiser && (
        <Switch
          label={t("organiser")}
          hint={t("organiserHint")}
          checked={member.is_organiser}
          onChange={(is) => attempt(() => change(api.setOrganiser(member.id, is)))}
        />
      )}
      <div class="club-actions">
        {!isOwn && <BlockButton person={member} />}
        {!isOwn && club.is_organiser && (
          <ConfirmButton
            question={{
              title: t("removeTitle", { who }),
              text: <p>{t("removeMeans", { who })}</p>,
              action: t("remove"),
            }}
            onConfirm={() =>
              change(api.remove(member.id)).then(() => navigate(`clubs/${club.id}?show=members`))
            }
          >
            {t("remove")}
          </ConfirmButton>
        )}
      </div>
    </Section>
  );
}
