import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/controls/Button";
import { WhenFetched } from "../../ui/feedback/Notice";
import { useFetched } from "../../ui/fetched";
import { t } from "./texts/en.ftl";

type Props<Page> = {
  fetchPage(cursor: string | null): Promise<Page>;
  cursor?: string;
  children(page: Page): ComponentChildren;
};

/** Shows one page of a list, and the next below it when that is asked for. */
export function Pages<Page extends { next: string | null }>({ fetchPage, cursor, children }: Props<Page>) {
  const fetched = useFetched(() => fetchPage(cursor ?? null));
  const wantsMore = useSignal(false);
  const more = (next: string) =>
    wantsMore.value ? (
      <Pages key={next} fetchPage={fetchPage} cursor={next}>
        {children}
      </Pages>
    ) : (
      <Button tone="quiet" onClick={() => (wantsMore.value = true)}>
        {t("more")}
      </Button>
    );
  return (
    <WhenFetched fetched={fetched}>
      {(page) => (
        <>
          {children(page)}
          {page.next && more(page.next)}
        </>
      )}
    </WhenFetched>
  );
}
