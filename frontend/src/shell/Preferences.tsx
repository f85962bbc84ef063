import languages from "icon:lucide/languages";
import moon from "icon:lucide/moon";
import sun from "icon:lucide/sun";
import { chooseLanguage, LANGUAGES, language } from "../i18n/language";
import { Button } from "../ui/Button";
import { t } from "./texts";
import { switchTheme, theme } from "./theme";

/** The switches for language and theme, each showing what it switches to. */
export function Preferences({ compact = false }) {
  const other = language.value === "en" ? "de" : "en";
  const dark = theme.value === "dark";
  const themeName = dark ? t().lightTheme : t().darkTheme;
  const tone = compact ? "quiet" : "plain";
  return (
    <>
      <Button
        tone={tone}
        icon={compact ? undefined : languages}
        lang={other}
        label={compact ? `${other.toUpperCase()}: ${LANGUAGES[other]}` : undefined}
        onClick={() => chooseLanguage(other)}
      >
        {compact ? other.toUpperCase() : LANGUAGES[other]}
      </Button>
      <Button tone={tone} icon={dark ? sun : moon} label={themeName} onClick={switchTheme}>
        {compact ? undefined : themeName}
      </Button>
    </>
  );
}
