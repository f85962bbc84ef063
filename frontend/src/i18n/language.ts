/** The reader's language: the stored choice, or else the browser's. */

import { signal } from "@preact/signals";
import { recall, remember } from "../storage/storage";
import { LANGUAGES, type Language } from "./languages";

/** The first of these language tags that the app speaks, or English. */
export function bestLanguage(tags: readonly string[]): Language {
  const bases = tags.map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  return bases.find((base): base is Language => Object.hasOwn(LANGUAGES, base)) ?? "en";
}

export const language = signal(
  bestLanguage([recall("language") ?? "", ...(globalThis.navigator?.languages ?? [])]),
);

/** Switches at once, so the language's catalogues must be here. The pages call `switchLanguage`. */
export function chooseLanguage(chosen: Language): void {
  language.value = chosen;
  remember("language", chosen);
}
