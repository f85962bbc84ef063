import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "./controls/Button";
import { WhenFetched } from "./feedback/Notice";
import { useFetched } from "./fetched";
import { t } from "./texts/en.ftl";

type Props<Page> = {
  fetchPage(cursor: string | null): Promise<Page>;
  cursor?: string;
  /** Each page is fetched again when this changes. */
  revision?: number;
  children(page: Page): ComponentChildren;
};

type Paged = { next: string | null };

/** Shows one page of a list, and the next below it when that is asked for. */
export function Pages<Page extends Paged>(props: Props<Page>) {
  const { fetchPage, cursor, revision, children } = props;
  return (
    <WhenFetched fetched={useFetched(() => fetchPage(cursor ?? null), [cursor, revision])}>
      {(page) => (
        <>
          {children(page)}
          {page.next && <More {...props} cursor={page.next} />}
        </>
      )}
    </WhenFetched>
  );
}

/** A button that gives way to the page at `cursor`. */
export function More<Page extends Paged>(props: Props<Page>) {
  const isWanted = useSignal(false);
  if (isWanted.value) return <Pages {...props} />;
  return (
    <Button tone="quiet" onClick={() => (isWanted.value = true)}>
      {t("more")}
    </Button>
  );
}
