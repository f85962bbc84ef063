import { useSignal } from "@preact/signals";
import type { Night } from "../../../net/types.gen";
import { ConfirmButton } from "../../../ui/controls/ConfirmButton";
import { Checkbox, TextField } from "../../../ui/controls/Field";
import { Form } from "../../../ui/controls/Form";
import type { InClub } from "../open-club";
import { t } from "./texts/en.ftl";

const USUAL_HOUR = 20;

/** The next time that the device's clock shows the usual hour. */
function nextEvening(): string {
  const now = new Date();
  const day = now.getDate() + Number(now.getHours() >= USUAL_HOUR);
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), day, USUAL_HOUR)).toISOString().slice(0, 16);
}

/** Plans a night in the device's time zone, or changes one in the zone in which it was planned. */
export function NightForm({ open, night, onDone }: InClub & { night?: Night; onDone(): void }) {
  const { api, change } = open;
  const zone = night?.zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  const weekly = useSignal(night?.weekly ?? false);
  async function save(field: (name: string) => string) {
    const wanted = {
      local_time: field("time"),
      zone,
      title: field("title"),
      weekly: weekly.value,
      call_url: field("call"),
    };
    await change<unknown>(night ? api.changeNight(night.id, wanted) : api.planNight(wanted));
    onDone();
  }
  const zoneHint = t("inZone", { zone: zone.replaceAll("_", " ") });
  return (
    <div class="stack">
      <Form action={night ? t("save") : t("planIt")} onSubmit={save}>
        <TextField
          isTime
          required
          name="time"
          label={t("when")}
          hint={night ? `${zoneHint} ${t("asksAgain")}` : zoneHint}
          initial={night?.local_time ?? nextEvening()}
        />
        <Checkbox checked={weekly}>{t("repeat")}</Checkbox>
        <TextField name="title" label={t("title")} initial={night?.title ?? ""} />
        <TextField
          name="call"
          inputMode="url"
          label={t("call")}
          hint={t("callHint")}
          initial={(night ?? open.club.nights[0])?.call_url ?? ""}
        />
      </Form>
      {night && (
        <ConfirmButton
          question={{
            title: t("cancelTitle"),
            text: <p>{night.weekly ? t("cancelWeekly") : t("cancelMeans")}</p>,
            action: t("cancel"),
          }}
          onConfirm={() => change(api.cancelNight(night.id))}
        >
          {t("cancel")}
        </ConfirmButton>
      )}
    </div>
  );
}
