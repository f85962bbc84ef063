/** Lets a player choose a bot's strength, and remembers the choice on this device. */

import { signal } from "@preact/signals";
import type { Level } from "../../net/types.gen";
import { recall, remember } from "../../storage/storage";
import { Choice } from "../../ui/controls/Choice";
import { t } from "./texts/en.ftl";

const LEVELS: Level[] = ["easy", "normal", "hard"];

/** The level that this device last chose for one purpose. */
export function rememberedLevel(purpose: string) {
  const level = signal(LEVELS.find((each) => each === recall(purpose)) ?? "normal");
  return {
    get: () => level.value,
    set(chosen: Level) {
      level.value = chosen;
      remember(purpose, chosen);
    },
  };
}

export function BotLevel({ label, level }: { label: string; level: ReturnType<typeof rememberedLevel> }) {
  return (
    <Choice
      label={label}
      hint={t(`meaning-${level.get()}`)}
      values={LEVELS}
      names={{ easy: t("name-easy"), normal: t("name-normal"), hard: t("name-hard") }}
      value={level.get()}
      onChange={level.set}
    />
  );
}
