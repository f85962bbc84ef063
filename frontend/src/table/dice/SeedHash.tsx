/** Shows the hash of the table's secret seed, which lets players check the dice after the game. */

import { storedSeedCheck } from "../../net/seed-check";
import type { TableView } from "../../net/types.gen";
import { Section } from "../../ui/Section";
import { t } from "./texts/en.ftl";
import "./dice.css";

/** The hash with its explanation. The server publishes it when the table is created. */
export function SeedCommitment({ table, class: extra }: { table: TableView; class?: string }) {
  return (
    <Section title={t("title")} class={extra}>
      <p class="hint">{table.seed === null ? t("promise") : t("promiseKept")}</p>
      <SeedHash table={table} />
    </Section>
  );
}

export function SeedHash({ table }: { table: TableView }) {
  const noted = storedSeedCheck(table.code).hash;
  return (
    <>
      <Hash label={t("hash")} hash={table.seed_hash} />
      {noted && noted !== table.seed_hash && <Hash label={t("hashChanged")} hash={noted} class="problem" />}
    </>
  );
}

/** Shows a hash in groups that can be read aloud, though it is copied in one piece. */
function Hash({ label, hash, class: extra = "hint" }: { label: string; hash: string; class?: string }) {
  return (
    <p class="seed-hash">
      <span class={extra}>{label}</span>
      <code translate={false}>
        {hash.match(/.{8}/g)?.map((group, index) => (
          <span key={index}>{group}</span>
        ))}
      </code>
    </p>
  );
}
