/** Lists in words, and a label with its text, punctuated as the reader's language asks. */

import { labelled as withLabel } from "../../../i18n/format";
import { language } from "../../../i18n/language";

/** British English puts no comma before the last item. */
function listed(items: string[], type: Intl.ListFormatType): string {
  return new Intl.ListFormat(language.value === "en" ? "en-GB" : language.value, { type }).format(items);
}

export const allOf = (items: string[]) => listed(items, "conjunction");
export const oneOf = (items: string[]) => listed(items, "disjunction");

/** "Label: text", or the text alone if there is no label. */
export function labelled(label: string | false | undefined, text: string): string {
  return label ? withLabel(label, text) : text;
}
