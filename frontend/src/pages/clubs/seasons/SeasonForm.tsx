import { useSignal } from "@preact/signals";
import { gameTitle } from "../../../games/registry";
import { myId } from "../../../identity/me";
import { problemOf } from "../../../net/refusal";
import type { Pace, Season } from "../../../net/types.gen";
import { navigate } from "../../../router";
import { gameInfo } from "../../../shell/server";
import { Choice } from "../../../ui/controls/Choice";
import { range } from "../../../ui/controls/choice-values";
import { Checkboxes, TextField } from "../../../ui/controls/Field";
import { Form } from "../../../ui/controls/Form";
import { GameOptions } from "../../lobby/GameOptions";
import { optionFields } from "../../lobby/option-fields";
import { PaceChoice } from "../../lobby/PaceChoice";
import { offeredGames } from "../GameChoice";
import type { InClub } from "../open-club";
import { t } from "./texts/en.ftl";

type Mode = Season["mode"];

const USUAL: Record<Mode, { pace: Pace; mostRounds: number }> = {
  live: { pace: { type: "none" }, mostRounds: 52 },
  slow: { pace: { type: "daily", days: 1 }, mostRounds: 4 },
};

/** Creates a season, with its organiser as the first player. */
export function SeasonForm({ open: { club, api, change } }: InClub) {
  const mode = useSignal<Mode>("live");
  const games = useSignal(offeredGames());
  const options = useSignal<Record<string, Record<string, unknown>>>({});
  const chosenRounds = useSignal<number | null>(null);
  const size = useSignal(4);
  const chosenPace = useSignal<Pace | null>(null);
  const { mostRounds } = USUAL[mode.value];
  const pace = chosenPace.value ?? USUAL[mode.value].pace;
  const rounds = Math.min(mostRounds, chosenRounds.value ?? Math.max(1, games.value.length));

  async function create(field: (name: string) => string) {
    const choices = games.value.map((game) => ({ game, options: options.value[game] ?? {} }));
    const { id } = await api.createSeason({
      name: field("name"),
      games: choices,
      mode: mode.value,
      rounds,
      table_size: size.value,
      pace,
    });
    // The season exists by now, and its page offers to enter. Sending the form again would make a second one.
    await change(api.setEntered(id, myId.value ?? "", true)).catch(problemOf);
    navigate(`clubs/${club.id}?season=${id}`);
  }
  const setOption = (game: string, name: string, value: unknown) =>
    (options.value = { ...options.value, [game]: { ...options.value[game], [name]: value } });
  return (
    <Form action={t("create")} disabled={games.value.length === 0} onSubmit={create}>
      <TextField required name="name" label={t("name")} />
      <Choice<Mode>
        label={t("mode")}
        hint={t(`modeHint-${mode.value}`)}
        values={["live", "slow"]}
        names={{ live: t("mode-live"), slow: t("mode-slow") }}
        value={mode.value}
        onChange={(chosen) => (mode.value = chosen)}
      />
      <Checkboxes
        label={t("gamesInTurn")}
        choices={offeredGames().map((id) => ({ id, name: gameTitle(id) }))}
        chosen={games}
      />
      {games.value
        .filter((game) => optionFields(gameInfo(game)?.options ?? {}).length > 0)
        .map((game) => (
          <details key={game} class="season-options">
            <summary>{t("optionsOf", { game: gameTitle(game) })}</summary>
            <div class="stack">
              <GameOptions
                game={game}
                options={options.value[game] ?? {}}
                onChange={(name, value) => setOption(game, name, value)}
              />
            </div>
          </details>
        ))}
      <Choice
        label={t("rounds")}
        values={range(1, mostRounds)}
        value={rounds}
        onChange={(n) => (chosenRounds.value = n)}
      />
      <Choice
        label={t("tableSize")}
        hint={t("tableSizeHint")}
        values={range(2, 6)}
        value={size.value}
        onChange={(n) => (size.value = n)}
      />
      <PaceChoice pace={pace} disabled={false} onChange={(chosen) => (chosenPace.value = chosen)} />
    </Form>
  );
}
