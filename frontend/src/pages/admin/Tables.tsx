/** The console's tab that finds tables, and its page about one. */

import { signal } from "@preact/signals";
import { gameTitle } from "../../games/registry";
import { withLocalName } from "../../i18n/anonymous";
import { listOf, timeAgo } from "../../i18n/format";
import type { Status, TableSummary } from "../../net/types.gen";
import { Choice } from "../../ui/controls/Choice";
import { ConfirmButton } from "../../ui/controls/ConfirmButton";
import { Link } from "../../ui/controls/Link";
import { SearchField } from "../../ui/controls/SearchField";
import { LIVE } from "../../ui/feedback/live";
import { WhenFetched } from "../../ui/feedback/Notice";
import { useFetched } from "../../ui/fetched";
import { Item, Items } from "../../ui/Items";
import { Pages } from "../../ui/Pages";
import { Section } from "../../ui/Section";
import { adminApi } from "./api";
import { ChatLines } from "./ChatLines";
import { PlayerLink, TableLink } from "./links";
import { t } from "./texts/en.ftl";

const STATUSES = ["all", "lobby", "playing", "paused", "finished", "abandoned"] as const;

// Kept while one table is looked at.
const searched = signal("");
const shown = signal<Status | "all">("all");

export function Tables() {
  const names = Object.fromEntries(STATUSES.map((status) => [status, t(`status-${status}`)]));
  return (
    <Section title={t("tab-tables")} class="panel">
      <SearchField label={t("findTable")} text={searched} />
      <Choice
        label={t("show")}
        values={[...STATUSES]}
        names={names}
        value={shown.value}
        onChange={(chosen) => (shown.value = chosen)}
      />
      <TableRows
        key={`${shown.value} ${searched.value}`}
        text={searched.value}
        status={shown.value === "all" ? null : shown.value}
      />
    </Section>
  );
}

export function TableRows({ text, status }: { text: string; status: Status | null }) {
  const item = (table: TableSummary) => (
    <Item
      key={table.code}
      title={
        <>
          <TableLink code={table.code} /> {gameTitle(table.game)}
        </>
      }
      detail={<Details table={table} />}
    />
  );
  return (
    <Pages fetchPage={(cursor) => adminApi.tables(text, status, cursor)}>
      {({ tables }) =>
        tables.length > 0 ? (
          <Items>{tables.map(item)}</Items>
        ) : (
          <p class="hint" {...LIVE}>
            {t("noTables")}
          </p>
        )
      }
    </Pages>
  );
}

export function OneTable({ code }: { code: string }) {
  const fetched = useFetched(() => adminApi.tables(code, null, null));
  const chat = useFetched(() => adminApi.chatAt(code));
  const table = fetched.answer?.tables.find((each) => each.code === code);
  if (!table) return <WhenFetched fetched={fetched}>{() => <p class="hint">{t("noTables")}</p>}</WhenFetched>;
  const question = {
    title: t("close-title", { code }),
    text: <p>{t("close-means")}</p>,
    action: t("close-action"),
  };
  return (
    <>
      <Section title={`${code} · ${gameTitle(table.game)}`} class="panel">
        <p>
          <Details table={table} />
        </p>
        <div class="row">
          <Link to={`t/${code}`} class="button">
            {t("watch")}
          </Link>
          {table.status !== "finished" && table.status !== "abandoned" && (
            <ConfirmButton question={question} onConfirm={() => adminApi.close(code).then(fetched.refresh)}>
              {t("close-action")}
            </ConfirmButton>
          )}
        </div>
      </Section>
      <Section title={t("chat")} class="panel">
        <ChatLines fetched={chat} by="player" />
      </Section>
    </>
  );
}

function Details({ table }: { table: TableSummary }) {
  const seats = table.seats
    .map(withLocalName)
    .map(({ player, name }) =>
      player ? <PlayerLink key={name} person={{ id: player, name }} /> : <bdi key={name}>{name}</bdi>,
    );
  return (
    <>
      {t(`status-${table.status}`)} · {timeAgo(table.active_at)}
      {seats.length > 0 && " · "}
      {listOf(seats)}
    </>
  );
}
