/** Lets a player choose a bot's strength, and remembers the choice on this device. */

import { signal } from "@preact/signals";
import type { Level } from "../../net/types.gen";
import { server } from "../../shell/server";
import { recall, remember } from "../../storage/storage";
import { Choice } from "../../ui/controls/Choice";
import { t } from "./texts/en.ftl";

const LEVELS: Level[] = ["beginner", "easy", "normal", "advanced", "hard"];

/** `suited` leaves it to the server's suggestion for each game. */
type Chosen = Level | "suited";
type Remembered<T> = { values: T[]; get(): T; set(chosen: T): void };

function remembered<T extends Chosen>(purpose: string, values: T[], usual: T): Remembered<T> {
  const level = signal(values.find((each) => each === recall(purpose)) ?? usual);
  return {
    values,
    get: () => level.value,
    set(chosen) {
      level.value = chosen;
      remember(purpose, chosen);
    },
  };
}

/** The level that this device last chose for one purpose. */
export const rememberedLevel = (purpose: string) => remembered(purpose, LEVELS, "normal");
export const opponents = remembered<Chosen>("opponents", ["suited", ...LEVELS], "suited");

/** The level to play against, given the server's suggestion for the game. Without results there is none. */
export function opposingLevel(suited: Level = "easy"): Level {
  const chosen = opponents.get();
  return chosen === "suited" ? suited : chosen;
}

export function ratingOf(level: Level): number | undefined {
  const [game] = server.value?.games ?? [];
  return game?.bot_ratings[game.bots.indexOf(level)];
}

type Props<T> = {
  label: string;
  level: Remembered<T>;
  /** The server's suggestion, where the choice is for one game. */
  suited?: Level;
};

export function BotLevel<T extends Chosen>({ label, level, suited }: Props<T>) {
  const named = (each: Chosen) =>
    each === "suited" ? t("name-suited") : `${t(`name-${each}`)} · ${ratingOf(each)}`;
  const chosen: Chosen = level.get();
  return (
    <Choice<T>
      label={label}
      hint={t(`meaning-${chosen === "suited" && suited ? suited : chosen}`)}
      values={level.values}
      names={Object.fromEntries(level.values.map((each) => [each, named(each)]))}
      value={level.get()}
      onChange={level.set}
    />
  );
}
