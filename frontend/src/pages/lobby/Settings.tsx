import type { Configure } from "../../net/types.gen";
import { gameInfo } from "../../shell/server";
import { order } from "../../table/order";
import { iAmHost, type Sitting } from "../../table/sitting";
import { Choice } from "../../ui/Choice";
import { Switch } from "../../ui/Switch";
import { optionFields, range } from "./option-fields";
import { PaceChoice } from "./PaceChoice";
import { t } from "./texts";

export function Settings({ sitting }: { sitting: Sitting }) {
  const { table } = sitting.state.value;
  const disabled = !iAmHost(table);
  const configure = (change: Omit<Configure, "type" | "id">) =>
    order(sitting, { type: "configure", ...change });
  return (
    <>
      {disabled && <p class="hint">{t().hostDecides}</p>}
      <PaceChoice pace={table.pace} disabled={disabled} onChange={(pace) => configure({ pace })} />
      {optionFields(gameInfo(table.game)?.options ?? {}).map(({ name, title, description, values }) => {
        const { label = title, hint = description, choices } = sitting.entry.texts().options[name] ?? {};
        const onChange = (value: unknown) => configure({ options: { ...table.options, [name]: value } });
        const shared = { label, hint, disabled, onChange };
        const value = table.options[name];
        return values ? (
          <Choice key={name} {...shared} values={values} names={choices} value={value as string | number} />
        ) : (
          <Switch key={name} {...shared} checked={value === true} />
        );
      })}
      <Choice
        label={t().seatCount}
        values={range(Math.max(table.min_seats, table.seats.length), table.seat_limit)}
        value={table.max_seats}
        disabled={disabled}
        onChange={(seats) => configure({ max_seats: seats })}
      />
      <Switch
        label={t().hints}
        hint={t().hintsHint}
        checked={table.hints}
        disabled={disabled}
        onChange={(hints) => configure({ hints })}
      />
      <Switch
        label={t().listed}
        hint={t().listedHint}
        checked={table.listed}
        disabled={disabled}
        onChange={(listed) => configure({ listed })}
      />
    </>
  );
}
