import check from "icon:lucide/check";
import languages from "icon:lucide/languages";
import { language } from "../i18n/language";
import { LANGUAGE_CODES, LANGUAGES } from "../i18n/languages";
import { Button } from "../ui/controls/Button";
import { DialogButton } from "../ui/controls/DialogButton";
import { switchLanguage } from "./switch-language";
import { t } from "./texts/en.ftl";
import "./language-button.css";

/** Opens the list of languages. It is no `select`, whose options many screen readers say in the page's language. */
export function LanguageButton({ compact = false }) {
  return (
    <DialogButton
      tone={compact ? "quiet" : "plain"}
      icon={languages}
      label={compact ? t("language") : undefined}
      heading={t("language")}
      content={(close) => <LanguageList onChosen={close} />}
    >
      {compact ? undefined : t("language")}
    </DialogButton>
  );
}

function LanguageList({ onChosen }: { onChosen(): void }) {
  return (
    <div class="language-list">
      {LANGUAGE_CODES.map((code) => {
        const isCurrent = code === language.value;
        return (
          <Button
            key={code}
            lang={code}
            translate={false}
            icon={isCurrent ? check : undefined}
            aria-current={isCurrent}
            autofocus={isCurrent}
            onClick={() => switchLanguage(code).then(onChosen)}
          >
            {LANGUAGES[code]}
          </Button>
        );
      })}
    </div>
  );
}
