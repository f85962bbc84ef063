import download from "icon:lucide/download";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { apiUrl } from "../../net/addresses";
import { api } from "../../net/api";
import type { GameRecord, State } from "../../net/types.gen";
import { loadPart } from "../../shell/lazy-loading";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/Icon";
import { Section } from "../../ui/Section";
import { t as uiTexts } from "../../ui/texts/en.ftl";
import { SeedHash } from "./SeedHash";
import { t } from "./texts/en.ftl";

type Loaded = { results: typeof import("./CheckResults"); record: GameRecord };

const loadResults = () => import("./CheckResults");

/**
 * The end screen's section that checks the dice and draws. It fetches the game's record and the checking code
 * together.
 */
export function DiceCheck({ state }: { state: State }) {
  const { code } = state.table;
  const loaded = useSignal<Loaded | "failed" | null>(null);
  function load() {
    loaded.value = null;
    Promise.all([loadPart(loadResults), api.record(code)]).then(
      ([results, record]) => (loaded.value = results ? { results, record } : "failed"),
      () => (loaded.value = "failed"),
    );
  }
  useEffect(load, [code]);

  const ready = loaded.value === "failed" ? null : loaded.value;
  return (
    <Section title={t("title")} class="ending-verdict">
      <div class="ending-columns">
        <div class="stack">
          {ready && <ready.results.Findings record={ready.record} state={state} />}
          {loaded.value === null && <p class="hint">{t("checking")}</p>}
          {loaded.value === "failed" && (
            <p class="row">
              {t("unchecked")}
              <Button onClick={load}>{uiTexts("retry")}</Button>
            </p>
          )}
          <SeedHash table={state.table} />
          <div class="row">
            <a class="button" href={apiUrl(`/tables/${code}/export`)} download>
              <Icon art={download} />
              {t("download")}
            </a>
          </div>
          <p class="hint">{t("downloadHint", { command: <code>ludi&nbsp;verify</code> })}</p>
        </div>
        {ready && <ready.results.Chart record={ready.record} />}
      </div>
    </Section>
  );
}
