/** The home page's lists of the player's own games and of open tables. */

import ruins from "icon:game-icons/ancient-ruins";
import key from "icon:game-icons/key";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { gameEntry } from "../../games/registry";
import { problemText } from "../../i18n/problems";
import { admitted, askForPassphrase } from "../../identity/passphrase";
import { distinct, type PagedTables } from "../../net/table-list";
import type { TableSummary } from "../../net/types.gen";
import { Button } from "../../ui/controls/Button";
import { Empty } from "../../ui/feedback/Notice";
import { Section } from "../../ui/Section";
import { t as uiTexts } from "../../ui/texts/en.ftl";
import { TableRow } from "./TableRow";
import { t } from "./texts/en.ftl";

/** Few enough that the game cards below stay in sight. */
const ROWS_AT_FIRST = 4;
const ROWS_PER_STEP = 20;

export function known(source: PagedTables): TableSummary[] {
  return source.list.value?.tables.filter((table) => gameEntry(table.game)) ?? [];
}

export function YourGames({ mine, waiting }: { mine: PagedTables; waiting: PagedTables }) {
  const tables = distinct([...known(waiting), ...known(mine)]);
  if (tables.length === 0 && !mine.problem.value) return null;
  return (
    <Section title={t("yours")}>
      <Rows
        tables={tables}
        source={waiting.list.value?.next ? waiting : mine}
        atLeast={known(waiting).length}
      />
    </Section>
  );
}

export function OpenTables({ open }: { open: PagedTables }) {
  const tables = known(open);
  if (admitted.value && tables.length === 0 && !open.problem.value) return null;
  return (
    <Section title={t("open")} class="home-open">
      {!admitted.value ? (
        <div class="panel">
          <Empty icon={key}>
            {t("passphraseNeeded")}
            <Button onClick={askForPassphrase}>{t("enterPassphrase")}</Button>
          </Empty>
        </div>
      ) : (
        <Rows tables={tables} source={open} />
      )}
    </Section>
  );
}

type RowsProps = {
  tables: TableSummary[];
  source: PagedTables;
  atLeast?: number;
  beside?(table: TableSummary): ComponentChildren;
};

export function Rows({ tables, source, atLeast = 0, beside }: RowsProps) {
  const wanted = useSignal(ROWS_AT_FIRST);
  const shown = Math.max(wanted.value, atLeast);
  const hasNextPage = Boolean(source.list.value?.next);
  const problem = source.problem.value;

  function showMore() {
    wanted.value = shown + ROWS_PER_STEP;
    if (hasNextPage && wanted.value > tables.length) void source.showMore();
  }

  return (
    <div class="table-rows panel">
      <ul class="table-list">
        {tables.slice(0, shown).map((table) => (
          <TableRow key={table.code} table={table}>
            {beside?.(table)}
          </TableRow>
        ))}
      </ul>
      {problem && (
        <Empty icon={ruins}>
          {problemText(problem)}
          <Button onClick={() => source.refresh()}>{uiTexts("retry")}</Button>
        </Empty>
      )}
      {!problem && (tables.length > shown || hasNextPage) && (
        <Button tone="quiet" class="table-more" onClick={showMore}>
          {uiTexts("more")}
        </Button>
      )}
    </div>
  );
}
