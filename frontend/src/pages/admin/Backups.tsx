import { dateAndTime, fileSize } from "../../i18n/format";
import type { BackupSchedule, BackupStatus } from "../../net/types.gen";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { Choice } from "../../ui/controls/Choice";
import { including } from "../../ui/controls/choice-values";
import { toast } from "../../ui/feedback/Toast";
import { Item, Items } from "../../ui/Items";
import { Section } from "../../ui/Section";
import { adminApi } from "./api";
import { t } from "./texts/en.ftl";

const OFF = 0;
const HOURS = [OFF, 1, 6, 24, 168];
const KEPT = [1, 3, 7, 14, 30, 100];
const FILES_SHOWN = 5;

/** The backups' schedule, a button to make one now, and the latest files. */
export function Backups({ status, onChanged }: { status: BackupStatus; onChanged(): Promise<void> }) {
  const { every_hours, keep, due_at, folder, files } = status;
  const { busy, attempt } = useAttempt();
  const change = (part: Partial<BackupSchedule>) =>
    attempt(() => adminApi.schedule({ every_hours, keep, ...part }).then(onChanged));
  async function backUp() {
    const { failure } = await adminApi.backUp();
    await onChanged();
    toast(failure ?? t("backedUp"));
  }
  const hours = including(HOURS, every_hours ?? OFF);
  return (
    <Section title={t("backups")} class="panel">
      <Choice
        label={t("howOften")}
        hint={due_at ? t("nextBackup", { when: dateAndTime(due_at) }) : undefined}
        values={hours}
        names={Object.fromEntries(hours.map((n) => [n, t("everyHours", { n })]))}
        value={every_hours ?? OFF}
        onChange={(chosen) => change({ every_hours: chosen === OFF ? null : chosen })}
      />
      <Choice
        label={t("keep")}
        values={including(KEPT, keep)}
        value={keep}
        onChange={(chosen) => change({ keep: chosen })}
      />
      <p class="hint as-typed">{t("backupsHint", { folder })}</p>
      <Items>
        {files.slice(0, FILES_SHOWN).map(({ name, size, at }) => (
          <Item key={name} title={dateAndTime(at)} detail={`${name} · ${fileSize(size)}`} />
        ))}
      </Items>
      <div class="row">
        <Button aria-busy={busy} onClick={() => attempt(backUp)}>
          {t("backUpNow")}
        </Button>
      </div>
    </Section>
  );
}
