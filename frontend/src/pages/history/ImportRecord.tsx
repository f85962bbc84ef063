import upload from "icon:lucide/upload";
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { labelled } from "../../i18n/format";
import { problemText } from "../../i18n/problems";
import { ensureName } from "../../identity/me";
import { withPassphrase } from "../../identity/passphrase";
import { api } from "../../net/api";
import type { Problem } from "../../net/types.gen";
import { navigate } from "../../router";
import { replayPath } from "../../table/replay/address";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { t } from "./texts/en.ftl";

/** Refusals whose English message from the server has details that the translation lacks. */
const DETAILED = ["record_damaged", "record_dice", "record_moves", "record_name"];

/** A button that imports a record file and opens its replay. */
export function ImportRecord() {
  const picker = useRef<HTMLInputElement>(null);
  const chosen = useSignal("");
  const problem = useSignal<Problem | null>(null);
  const { busy, attempt } = useAttempt((refused) => (problem.value = refused));

  async function send(input: HTMLInputElement) {
    const file = input.files?.[0];
    // Cleared, so that choosing the same file again, once it is fixed, fires another change.
    input.value = "";
    problem.value = null;
    if (!file || !(await ensureName())) return;
    chosen.value = file.name;
    await attempt(() =>
      withPassphrase(async () => navigate(replayPath((await api.importRecord(file)).state.table.code))),
    );
  }

  return (
    <>
      <Button icon={upload} aria-busy={busy} onClick={() => busy || picker.current?.click()}>
        {busy ? t("checking") : t("importRecord")}
      </Button>
      <input
        ref={picker}
        hidden
        type="file"
        accept=".json,application/json"
        onChange={(event) => send(event.currentTarget)}
      />
      {problem.value && (
        <div class="import-problem warning" role="alert">
          <p class="problem">{labelled(<bdi>{chosen.value}</bdi>, problemText(problem.value))}</p>
          {DETAILED.includes(problem.value.reason) && (
            <details class="hint">
              <summary>{t("cause")}</summary>
              <p lang="en">{problem.value.message}</p>
            </details>
          )}
        </div>
      )}
    </>
  );
}
