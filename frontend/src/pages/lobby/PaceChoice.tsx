/** Chooses a table's pace: no clock, or minutes or days for a move. */

import type { Pace } from "../../net/types.gen";
import { meaningOf } from "../../table/pace/meaning";
import { t } from "../../table/pace/texts/en.ftl";
import { Choice } from "../../ui/controls/Choice";

const USUAL: Record<Pace["type"], Pace> = {
  none: { type: "none" },
  live: { type: "live", minutes: 2 },
  daily: { type: "daily", days: 1 },
};
const MINUTES = [1, 2, 3, 5, 10, 30];
const DAYS = [1, 2, 3, 7, 14];

type Props = { pace: Pace; disabled: boolean; onChange(pace: Pace): void };

export function PaceChoice({ pace, disabled, onChange }: Props) {
  function timeForAMove(offered: number[], value: number, name: (n: number) => string) {
    // A table that was set up through the API may have a time of its own.
    const values = [...new Set([...offered, value])].sort((a, b) => a - b);
    const names = Object.fromEntries(values.map((each) => [each, name(each)]));
    return { label: t("forAMove"), values, names, value, disabled };
  }
  return (
    <>
      <Choice
        label={t("pace")}
        hint={meaningOf(pace)}
        values={Object.values(USUAL).map(({ type }) => type)}
        names={{ none: t("kind-none"), live: t("kind-live"), daily: t("kind-daily") }}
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
    </>
  );
}
