import languages from "icon:lucide/languages";
import moon from "icon:lucide/moon";
import sun from "icon:lucide/sun";
import { language } from "../i18n/language";
import { LANGUAGE_CODES, LANGUAGES } from "../i18n/languages";
import { Button } from "../ui/controls/Button";
import { switchLanguage } from "./switch-language";
import { t } from "./texts/en.ftl";
import { switchTheme, theme } from "./theme";

/** The switches for language and theme, each showing what it switches to. */
export function Preferences({ compact = false }) {
  const other = LANGUAGE_CODES[LANGUAGE_CODES.indexOf(language.value) + 1] ?? "en";
  const dark = theme.value === "dark";
  const themeName = dark ? t("lightTheme") : t("darkTheme");
  const tone = compact ? "quiet" : "plain";
  return (
    <>
      <Button
        tone={tone}
        icon={compact ? undefined : languages}
        lang={other}
        label={compact ? `${other.toUpperCase()}: ${LANGUAGES[other]}` : undefined}
        onClick={() => switchLanguage(other)}
      >
        {compact ? other.toUpperCase() : LANGUAGES[other]}
      </Button>
      <Button tone={tone} icon={dark ? sun : moon} label={themeName} onClick={switchTheme}>
        {compact ? undefined : themeName}
      </Button>
    </>
  );
}
