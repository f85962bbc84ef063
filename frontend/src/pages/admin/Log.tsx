import { localName } from "../../i18n/anonymous";
import { dateAndTime } from "../../i18n/format";
import type { LogEntry } from "../../net/types.gen";
import { Item, Items } from "../../ui/Items";
import { Pages } from "../../ui/Pages";
import { Section } from "../../ui/Section";
import { adminApi } from "./api";
import { PlayerLink, TableLink } from "./links";
import { t } from "./texts/en.ftl";

/** The console's tab that lists what admins have done. */
export function Log() {
  return (
    <Section title={t("tab-log")} class="panel">
      <Pages fetchPage={adminApi.log}>{({ entries }) => <Items>{entries.map(item)}</Items>}</Pages>
    </Section>
  );
}

function item({ id, at, admin, act, player, table }: LogEntry) {
  const who = <bdi class="label">{localName(admin.name)}</bdi>;
  const whom = player && <PlayerLink person={{ ...player, name: localName(player.name) }} />;
  return (
    <Item
      key={id}
      title={t(`act-${act}`, { who, whom })}
      detail={
        <>
          {dateAndTime(at)}
          {table && (
            <>
              {" "}
              · <TableLink code={table} />
            </>
          )}
        </>
      }
    />
  );
}
