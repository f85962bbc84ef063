/** Sets up, tests and removes the webhook of a player or a club. */

import { useSignal } from "@preact/signals";
import type { NewWebhook, Webhook as Stored, WebhookState } from "../../net/types.gen";
import { server } from "../../shell/server";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { Choice } from "../../ui/controls/Choice";
import { ConfirmButton } from "../../ui/controls/ConfirmButton";
import { LineForm } from "../../ui/controls/LineForm";
import { WhenFetched } from "../../ui/feedback/Notice";
import { toast } from "../../ui/feedback/Toast";
import { useFetched } from "../../ui/fetched";
import { Section } from "../../ui/Section";
import { webhookApi } from "./api";
import { t } from "./texts/en.ftl";

type Format = NewWebhook["format"];
const SERVICES: Record<Format, string> = {
  discord: "Discord",
  slack: "Slack",
  telegram: "Telegram",
  ntfy: "ntfy",
};
const FORMATS = Object.keys(SERVICES) as Format[];

export function Webhook({ club }: { club?: string }) {
  return server.value?.webhook_hosts.length ? <WebhookSection club={club} /> : null;
}

function WebhookSection({ club }: { club?: string }) {
  const api = webhookApi(club ? `/clubs/${club}` : "/me");
  const fetched = useFetched(api.show, [club]);
  async function tested(request: Promise<WebhookState>) {
    const { webhook } = await request;
    await fetched.refresh();
    toast(webhook?.last_error ? t("testFailed") : t("testArrived"));
  }
  return (
    <Section title={t("webhook")} class="panel">
      <p class="hint">{club ? t("clubWebhookHint") : t("webhookHint")}</p>
      <WhenFetched fetched={fetched}>
        {({ webhook }) => (
          <>
            {webhook && (
              <InUse
                webhook={webhook}
                onTest={() => tested(api.test())}
                onRemove={() => api.remove().then(fetched.refresh)}
              />
            )}
            {/* An address that fails may have been mistyped. */}
            {(!webhook || webhook.last_error) && <SetUp onSubmit={(wanted) => tested(api.set(wanted))} />}
          </>
        )}
      </WhenFetched>
    </Section>
  );
}

function SetUp({ onSubmit }: { onSubmit(webhook: NewWebhook): Promise<void> }) {
  const chosen = useSignal<Format>("discord");
  /** An address at a service's own host says which it is. */
  const formatOf = (url: string) =>
    FORMATS.find((each) => new RegExp(`^[^/]*(//)?[^/]*${each}`).test(url)) ?? chosen.value;
  return (
    <>
      <Choice
        label={t("service")}
        values={FORMATS}
        names={SERVICES}
        value={chosen.value}
        onChange={(format) => (chosen.value = format)}
      />
      <p class="hint">{t(`howTo-${chosen.value}`)}</p>
      <LineForm
        label={t("webhookAddress")}
        action={t("connect")}
        tone="plain"
        field={{ autocomplete: "off", autocapitalize: "none", inputMode: "url", placeholder: "https://…" }}
        onSubmit={(url) => onSubmit({ format: formatOf(url), url })}
      />
    </>
  );
}

type InUseProps = { webhook: Stored; onTest(): Promise<void>; onRemove(): Promise<void> };

function InUse({ webhook: { format, host, is_on, last_error }, onTest, onRemove }: InUseProps) {
  const { busy, attempt } = useAttempt();
  const service = SERVICES[format];
  return (
    <>
      <p>{is_on ? t("postsTo", { service, host }) : t("switchedOff", { service })}</p>
      {last_error && <p class="warning">{t("lastError", { error: last_error })}</p>}
      <div class="row">
        <Button aria-busy={busy} onClick={() => attempt(onTest)}>
          {t("sendTest")}
        </Button>
        <ConfirmButton
          question={{
            title: t("disconnectTitle", { service }),
            text: <p>{t("disconnectMeans")}</p>,
            action: t("disconnect"),
          }}
          onConfirm={onRemove}
        >
          {t("disconnect")}
        </ConfirmButton>
      </div>
    </>
  );
}
