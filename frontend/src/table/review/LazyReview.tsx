/** Loads the review when it is first opened, and shows progress or a failure in its place. */

import type { ComponentChildren } from "preact";
import { lazy } from "../../shell/Lazy";
import { t } from "../../shell/texts/en.ftl";
import { Button } from "../../ui/controls/Button";
import { Loading } from "../../ui/feedback/Notice";
import { t as uiTexts } from "../../ui/texts/en.ftl";

function Sheet({ children }: { children: ComponentChildren }) {
  return (
    <div class="ending">
      <div class="ending-sheet panel">{children}</div>
    </div>
  );
}

export const LazyReview = lazy(
  async () => (await import("./Review")).Review,
  <Sheet>
    <Loading />
  </Sheet>,
  (retry) => (
    <Sheet>
      <div class="empty">
        <p role="alert">
          {t("notLoaded")}. {t("notLoadedHint")}
        </p>
        <Button onClick={retry}>{uiTexts("retry")}</Button>
      </div>
    </Sheet>
  ),
);
