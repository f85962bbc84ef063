import type { Label } from "../net/types.gen";
import { t } from "./texts/en.ftl";

/** "Firefox on Android". */
export function deviceName({ browser, system }: Label): string {
  return browser && system ? t("device", { browser, system }) : (browser ?? system ?? t("unknownDevice"));
}
