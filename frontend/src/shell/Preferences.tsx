import moon from "icon:lucide/moon";
import sun from "icon:lucide/sun";
import { Button } from "../ui/controls/Button";
import { LanguageButton } from "./LanguageButton";
import { t } from "./texts/en.ftl";
import { switchTheme, theme } from "./theme";

/** The choice of language, and the switch that shows the other theme. */
export function Preferences({ compact = false }) {
  const dark = theme.value === "dark";
  const themeName = dark ? t("lightTheme") : t("darkTheme");
  const tone = compact ? "quiet" : "plain";
  return (
    <>
      <LanguageButton compact={compact} />
      <Button tone={tone} icon={dark ? sun : moon} label={themeName} onClick={switchTheme}>
        {compact ? undefined : themeName}
      </Button>
    </>
  );
}
