import download from "icon:lucide/calendar-arrow-down";
import pencil from "icon:lucide/pencil";
import video from "icon:lucide/video";
import { useId } from "preact/hooks";
import { listOf, partsOfDate } from "../../../i18n/format";
import { myId } from "../../../identity/me";
import type { Answer, Night } from "../../../net/types.gen";
import { useAttempt } from "../../../ui/controls/attempt";
import { Button } from "../../../ui/controls/Button";
import { DialogButton } from "../../../ui/controls/DialogButton";
import { Icon } from "../../../ui/Icon";
import type { InClub } from "../open-club";
import { NightForm } from "./NightForm";
import { Seating } from "./Seating";
import { t } from "./texts/en.ftl";

const ANSWERS: Answer[] = ["yes", "maybe", "no"];
const MOST_NAMED = 30;

/** One night: its time in the viewer's zone, who is coming, and its links. */
export function NightCard({ open, night }: InClub & { night: Night }) {
  const id = useId();
  const { attempt } = useAttempt();
  const { starts_at: start } = night;
  const own = night.answers[myId.value ?? ""];
  return (
    <article class="night stack" aria-labelledby={id}>
      <header>
        <div class="night-date" aria-hidden>
          <span>{partsOfDate(start, { month: "short" })}</span>
          <strong>{new Date(start).getDate()}</strong>
        </div>
        <div>
          <h3 id={id}>{partsOfDate(start, { weekday: "long", day: "numeric", month: "long" })}</h3>
          <p>
            {partsOfDate(start, { hour: "numeric", minute: "2-digit", timeZoneName: "short" })}
            {night.weekly && ` · ${t("weekly")}`}
          </p>
          {night.title && (
            <p class="hint">
              <bdi>{night.title}</bdi>
            </p>
          )}
        </div>
        {open.club.is_organiser && (
          <DialogButton
            tone="quiet"
            icon={pencil}
            label={t("change")}
            heading={t("change")}
            content={(close) => <NightForm open={open} night={night} onDone={close} />}
          />
        )}
      </header>
      <fieldset>
        <legend class="hint">{t("areYouComing")}</legend>
        <div class="club-actions night-answers">
          {ANSWERS.map((answer) => (
            <Button
              key={answer}
              aria-pressed={answer === own}
              onClick={() => attempt(() => open.change(open.api.answer(night.id, answer)))}
            >
              {t(`answer-${answer}`)}
            </Button>
          ))}
        </div>
      </fieldset>
      <Answered open={open} night={night} />
      <div class="club-actions">
        {night.call_url && (
          <a class="button" href={night.call_url} target="_blank" rel="noopener noreferrer">
            <Icon art={video} />
            {t("joinCall")}
          </a>
        )}
        <a class="button" href={open.api.calendarUrl(night.id)}>
          <Icon art={download} />
          {t("addToCalendar")}
        </a>
      </div>
      {open.club.is_organiser && <Seating open={open} night={night} />}
    </article>
  );
}

function Answered({ open, night }: InClub & { night: Night }) {
  return (
    <div class="night-people">
      {ANSWERS.map((answer) => {
        const people = open.club.members.filter(({ id }) => night.answers[id] === answer);
        const who = listOf(people.slice(0, MOST_NAMED).map(({ id, name }) => <bdi key={id}>{name}</bdi>));
        return (
          people.length > 0 && (
            <p key={answer}>
              {t(`answered-${answer}`, { n: people.length, who })}
              {people.length > MOST_NAMED && " …"}
            </p>
          )
        );
      })}
    </div>
  );
}
