import column from "icon:game-icons/ancient-ruins";
import type { ComponentChildren } from "preact";
import { Button } from "../ui/controls/Button";
import { Link } from "../ui/controls/Link";
import { Notice } from "../ui/feedback/Notice";
import { t as uiTexts } from "../ui/texts/en.ftl";
import { Page } from "./Page";
import { t } from "./texts/en.ftl";

type Props = { title: string; text: string; children?: ComponentChildren };

/** A page that shows only an error. Without buttons of its own it links to the home page. */
export function ErrorPage({ title, text, children }: Props) {
  return (
    <Page>
      <Notice icon={column} title={title}>
        <p>{text}</p>
        {children ?? (
          <Link to="" class="button primary">
            {t("toHome")}
          </Link>
        )}
      </Notice>
    </Page>
  );
}

/** The error for a page whose code could not be fetched. */
export function NotLoaded({ onRetry }: { onRetry(): void }) {
  return (
    <ErrorPage title={t("notLoaded")} text={t("notLoadedHint")}>
      <Button tone="primary" onClick={onRetry}>
        {uiTexts("retry")}
      </Button>
    </ErrorPage>
  );
}

export function Crash() {
  return (
    <ErrorPage title={t("crashed")} text={t("crashedHint")}>
      <Button tone="primary" onClick={() => location.reload()}>
        {t("reload")}
      </Button>
    </ErrorPage>
  );
}
