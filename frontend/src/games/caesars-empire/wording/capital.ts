/** The name of the city to which all ways lead. A components file may put another in the place of Rome. */

import { translated } from "../../../i18n/translations";
import { t } from "../texts/en.ftl";
import type { Components } from "../types.gen";

export function isRenamed({ rome }: Components): boolean {
  return !/^Rom[ae]?$/.test(rome.name);
}

export function capitalOf(components: Components): string {
  return isRenamed(components) ? translated(components.rome, "name") : t("rome");
}
