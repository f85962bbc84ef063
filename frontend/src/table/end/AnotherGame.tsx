import { GameButtons } from "../../games/GameButtons";
import type { TableView } from "../../net/types.gen";
import { server } from "../../shell/server";
import { Section } from "../../ui/Section";
import { goToRematch } from "./RematchButton";
import { t } from "./texts/en.ftl";

/** Offers the other games that have room for the people of a finished table. */
export function AnotherGame({ table }: { table: TableView }) {
  const people = table.seats.filter(({ player }) => player).length;
  const games =
    server.value?.games.filter(({ id, max_seats }) => id !== table.game && people <= max_seats) ?? [];
  if (games.length === 0 || people < 2) return null;
  return (
    <Section title={t("anotherGame")} class="ending-part">
      <GameButtons games={games} onChoose={(game) => goToRematch(table, game)} />
    </Section>
  );
}
