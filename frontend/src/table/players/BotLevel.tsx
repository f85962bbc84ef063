import { signal } from "@preact/signals";
import { translated } from "../../i18n/language";
import type { Level } from "../../net/types.gen";
import { recall, remember } from "../../storage/storage";
import { Choice } from "../../ui/controls/Choice";

export const t = translated({
  en: {
    names: { easy: "Easy", normal: "Normal", hard: "Hard" },
    compared:
      "Easy bots play on a whim, normal ones by rules of thumb, and hard ones think ahead. None of them peeks.",
    meanings: {
      easy: "Easy bots play on a whim. Good for a first game.",
      normal: "Normal bots play by sound rules of thumb.",
      hard: "Hard bots think ahead, but see no more than a player would.",
    },
  },
  de: {
    names: { easy: "Leicht", normal: "Normal", hard: "Stark" },
    compared:
      "Leichte Bots spielen nach Laune, normale nach Faustregeln, starke denken voraus. Keiner schummelt.",
    meanings: {
      easy: "Leichte Bots spielen nach Laune. Gut für die erste Partie.",
      normal: "Normale Bots spielen nach soliden Faustregeln.",
      hard: "Starke Bots denken voraus, sehen aber nicht mehr als ein Mensch am Tisch.",
    },
  },
});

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
      hint={t().meanings[level.get()]}
      values={LEVELS}
      names={t().names}
      value={level.get()}
      onChange={level.set}
    />
  );
}
