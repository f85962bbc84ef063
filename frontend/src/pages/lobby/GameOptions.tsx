import { gameEntry } from "../../games/registry";
import { gameInfo } from "../../shell/server";
import { Choice } from "../../ui/controls/Choice";
import { Switch } from "../../ui/controls/Switch";
import { optionFields } from "./option-fields";

type Props = {
  game: string;
  /** One that is missing has its default. */
  options: Record<string, unknown>;
  disabled?: boolean;
  onChange(name: string, value: unknown): void;
};

/** A switch or a choice for each of a game's options. */
export function GameOptions({ game, options, disabled, onChange }: Props) {
  return (
    <>
      {optionFields(gameInfo(game)?.options ?? {}).map(({ name, title, description, values, usual }) => {
        const { label = title, hint = description, choices } = gameEntry(game)?.texts().options[name] ?? {};
        const shared = { label, hint, disabled, onChange: (value: unknown) => onChange(name, value) };
        const value = options[name] ?? usual;
        return values ? (
          <Choice key={name} {...shared} values={values} names={choices} value={value as string | number} />
        ) : (
          <Switch key={name} {...shared} checked={value === true} />
        );
      })}
    </>
  );
}
