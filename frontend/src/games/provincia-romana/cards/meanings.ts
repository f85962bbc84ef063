/** Translations of the cards' Latin names. */

import { language } from "../../../i18n/language";
import { keyOf, type Named } from "../card-index";
import { t } from "./texts/en.ftl";

/** Translates a card's Latin name: from the component file, else from the catalogue, else from the file's other language. */
export function meaningOf({ name, meaning, meaning_de }: Named): string | undefined {
  const [own, other] = language.value === "de" ? [meaning_de, meaning] : [meaning, meaning_de];
  return own ?? t.find(`meaning-${keyOf(name)}`) ?? other;
}
