/** Chooses a table's pace: no clock, minutes or days for a move, or a time bank. */

import type { Bank, Pace } from "../../net/types.gen";
import { meaningOf } from "../../table/pace/meaning";
import { t } from "../../table/pace/texts/en.ftl";
import { shortDurationText } from "../../table/pace/time";
import { Choice } from "../../ui/controls/Choice";
import { including } from "../../ui/controls/choice-values";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const bank = (seconds: number, increment: number, cap: number): Bank => ({
  type: "bank",
  seconds,
  increment,
  cap,
});
const USUAL_BANK = bank(DAY, 4 * HOUR, 3 * DAY);
const BANKS = [
  bank(5 * MINUTE, 15, 10 * MINUTE),
  bank(15 * MINUTE, 30, 20 * MINUTE),
  USUAL_BANK,
  bank(3 * DAY, 12 * HOUR, 5 * DAY),
  bank(3 * DAY, 36 * HOUR, 10 * DAY),
];
const keyOf = ({ seconds, increment, cap }: Bank) => [seconds, increment, cap].join();

const USUAL: Record<Pace["type"], Pace> = {
  none: { type: "none" },
  live: { type: "live", minutes: 2 },
  daily: { type: "daily", days: 1 },
  bank: USUAL_BANK,
};
const MINUTES = [1, 2, 3, 5, 10, 30];
const DAYS = [1, 2, 3, 7, 14];

type Props = { pace: Pace; disabled: boolean; onChange(pace: Pace): void };

export function PaceChoice({ pace, disabled, onChange }: Props) {
  function timeForAMove(offered: number[], value: number, name: (n: number) => string) {
    const values = including(offered, value);
    const names = Object.fromEntries(values.map((each) => [each, name(each)]));
    return { label: t("forAMove"), values, names, value, disabled };
  }
  return (
    <>
      <Choice
        label={t("pace")}
        hint={meaningOf(pace)}
        values={Object.values(USUAL).map(({ type }) => type)}
        names={{ none: t("kind-none"), live: t("kind-live"), daily: t("kind-daily"), bank: t("kind-bank") }}
        value={pace.type}
        disabled={disabled}
        onChange={(type) => onChange(USUAL[type])}
      />
      {pace.type === "live" && (
        <Choice
          {...timeForAMove(MINUTES, pace.minutes, (n) => t("minutes", { n }))}
          onChange={(minutes) => onChange({ ...pace, minutes })}
        />
      )}
      {pace.type === "daily" && (
        <Choice
          {...timeForAMove(DAYS, pace.days, (n) => t("days", { n }))}
          onChange={(days) => onChange({ ...pace, days })}
        />
      )}
      {pace.type === "bank" && <BankChoice pace={pace} disabled={disabled} onChange={onChange} />}
    </>
  );
}

function BankChoice({ pace, disabled, onChange }: Props & { pace: Bank }) {
  const banks = new Map([...BANKS, pace].map((each) => [keyOf(each), each]));
  const name = ({ seconds, increment }: Bank) =>
    `${shortDurationText(seconds)} + ${shortDurationText(increment)}`;
  return (
    <Choice
      label={t("startAndIncrement")}
      values={[...banks.keys()]}
      names={Object.fromEntries([...banks].map(([key, each]) => [key, name(each)]))}
      value={keyOf(pace)}
      disabled={disabled}
      onChange={(key) => onChange(banks.get(key) ?? pace)}
    />
  );
}
