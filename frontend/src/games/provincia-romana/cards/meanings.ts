/** Translations of the cards' Latin names. */

import { language } from "../../../i18n/language";
import { anyTranslation, ownTranslation } from "../../../i18n/translations";
import { keyOf, type Named } from "../card-index";
import { t } from "./texts/en.ftl";

/** Translates a card's Latin name: from the component file, else from the catalogue, else from another language of the file. */
export function meaningOf(face: Named): string | undefined {
  const own = ownTranslation(face, "meaning") ?? (language.value === "en" ? face.meaning : undefined);
  return own ?? t.find(`meaning-${keyOf(face.name)}`) ?? face.meaning ?? anyTranslation(face, "meaning");
}
