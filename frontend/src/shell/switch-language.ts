import { chooseLanguage, language } from "../i18n/language";
import type { Language } from "../i18n/languages";
import { loadTexts } from "../i18n/loading";
import { problemText } from "../i18n/problems";
import { remember } from "../storage/storage";
import { toast } from "../ui/feedback/Toast";
import { loadPart } from "./lazy-loading";

let latest: Language | undefined;

/** Switches once the language's catalogues are here. If they cannot be had, the page stays as it is and says why. */
export async function switchLanguage(chosen: Language): Promise<void> {
  latest = chosen;
  // Stored first, because `loadPart` reloads the page if the server was updated.
  remember("language", chosen);
  const outcome = await loadPart(async () => {
    await loadTexts(chosen);
    if (latest === chosen) chooseLanguage(chosen);
  });
  if (outcome !== null || latest !== chosen) return;
  remember("language", language.value);
  toast(problemText({ code: "unavailable", reason: "unreachable", message: "", params: {} }));
}
