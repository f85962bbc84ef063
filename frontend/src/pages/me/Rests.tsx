/** The player's sleeping hours and holidays, in which their clocks stand still. */

import { useSignal } from "@preact/signals";
import { dateAndTime, partsOfDate } from "../../i18n/format";
import { call } from "../../net/http";
import type { SleepingHours, Rests as Stored } from "../../net/types.gen";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { Choice } from "../../ui/controls/Choice";
import { ConfirmButton } from "../../ui/controls/ConfirmButton";
import { range } from "../../ui/controls/choice-values";
import { Switch } from "../../ui/controls/Switch";
import { LIVE } from "../../ui/feedback/live";
import { WhenFetched } from "../../ui/feedback/Notice";
import { useFetched } from "../../ui/fetched";
import { Section } from "../../ui/Section";
import { t } from "./texts/en.ftl";

const restsApi = {
  show: () => call<Stored>("GET", "/me/rests"),
  sleep: (hours: SleepingHours | null) => call<Stored>("PUT", "/me/sleep", { hours }),
  holiday: (days: number) => call<Stored>("PUT", "/me/holiday", { days }),
};

const MOST_HOURS = 10;
const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;
const hourOf = (time: string) => Number(time.slice(0, 2));
const timeAt = (hour: number) => `${String(hour % 24).padStart(2, "0")}:00`;
const night = (start: number, length: number) => ({
  start: timeAt(start),
  end: timeAt(start + length),
  zone: ownZone(),
});

type Props = { rests: Stored; change(request: Promise<Stored>): Promise<void> };

export function Rests() {
  const fetched = useFetched(restsApi.show);
  const change = (request: Promise<Stored>) => request.then(fetched.refresh);
  return (
    <Section title={t("rests")} class="panel">
      <p class="hint">{t("restsHint")}</p>
      <WhenFetched fetched={fetched}>
        {(rests) => (
          <>
            <Sleep rests={rests} change={change} />
            <Holiday rests={rests} change={change} />
          </>
        )}
      </WhenFetched>
    </Section>
  );
}

function Sleep({ rests: { hours, night: next }, change }: Props) {
  const { attempt } = useAttempt();
  const save = (wanted: SleepingHours | null) => attempt(() => change(restsApi.sleep(wanted)));
  const start = hourOf(hours?.start ?? "23");
  const length = (hourOf(hours?.end ?? "07") - start + 24) % 24 || 1;
  const clock = (hour: number) => partsOfDate(new Date(2000, 0, 1, hour).getTime(), { timeStyle: "short" });
  const namesOf = (values: number[], from = 0) =>
    Object.fromEntries(values.map((each) => [each, clock(from + each)]));
  const [starts, lengths] = [range(0, 23), range(1, MOST_HOURS)];
  return (
    <>
      <Switch
        label={t("sleep")}
        hint={
          next ? t("nextNight", { start: dateAndTime(next[0]), end: dateAndTime(next[1]) }) : t("sleepHint")
        }
        checked={hours !== null}
        onChange={(on) => save(on ? night(start, length) : null)}
      />
      {hours && (
        <>
          <Choice
            label={t("sleepFrom")}
            values={starts}
            names={namesOf(starts)}
            value={start}
            onChange={(hour) => save(night(hour, length))}
          />
          <Choice
            label={t("sleepUntil")}
            values={lengths}
            names={namesOf(lengths, start)}
            value={length}
            onChange={(long) => save(night(start, long))}
          />
          {hours.zone !== ownZone() && (
            <Button onClick={() => save(night(start, length))}>
              {t("useZone", { old: hours.zone, zone: ownZone() })}
            </Button>
          )}
        </>
      )}
    </>
  );
}

function Holiday({ rests: { holiday_until, days_left }, change }: Props) {
  const { busy, attempt } = useAttempt();
  const wanted = useSignal(3);
  if (holiday_until !== null)
    return (
      <>
        <p {...LIVE}>{t("onHoliday", { until: dateAndTime(holiday_until) })}</p>
        <Button aria-busy={busy} onClick={() => attempt(() => change(restsApi.holiday(0)))}>
          {t("backEarly")}
        </Button>
      </>
    );
  if (days_left === 0) return <p class="hint">{t("daysLeft", { n: 0 })}</p>;
  const [offered, days] = [range(1, days_left), Math.min(wanted.value, days_left)];
  return (
    <>
      <Choice
        label={t("holiday")}
        hint={t("daysLeft", { n: days_left })}
        values={offered}
        names={Object.fromEntries(offered.map((n) => [n, t("days", { n })]))}
        value={days}
        onChange={(n) => (wanted.value = n)}
      />
      <ConfirmButton
        question={{
          title: t("holidayTitle", { n: days }),
          text: <p>{t("holidayMeans")}</p>,
          action: t("beginHoliday"),
        }}
        onConfirm={() => change(restsApi.holiday(days))}
      >
        {t("beginHoliday")}
      </ConfirmButton>
    </>
  );
}
