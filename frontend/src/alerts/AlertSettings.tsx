function chooseChime(on: boolean): void {
  chooseSound({ chime: on });
  chime();
}

/** The switches for the sound and the notifications that tell a player of their turn. */

import { useSignal } from "@preact/signals";
import { problemText } from "../i18n/problems";
import type { Problem } from "../net/types.gen";
import { useAttempt } from "../ui/controls/attempt";
import { Switch } from "../ui/controls/Switch";
import { Section } from "../ui/Section";
import { chime } from "./chime";
import { pushState, turnPushOff, turnPushOn } from "./push";
import { chooseSound, soundSettings } from "./sound/output";
import { t } from "./texts/en.ftl";

export function AlertSettings({ class: extra }: { class?: string }) {
  const problem = useSignal<Problem | null>(null);
  const { busy, attempt } = useAttempt((refused) => (problem.value = refused));
  const state = pushState.value;
  const hindered = state !== null && state !== "on" && state !== "off";

  function choosePush(on: boolean) {
    problem.value = null;
    void attempt(on ? turnPushOn : turnPushOff);
  }

  return (
    <Section title={t("alerts")} class={extra}>
      <Switch
        label={t("sound")}
        hint={t("soundHint")}
        checked={soundSettings.value.chime}
        onChange={chooseChime}
      />
      <Switch
        label={t("push")}
        hint={hindered ? t(`obstacle-${state}`) : t("pushHint")}
        checked={state === "on"}
        disabled={busy || hindered || state === null}
        onChange={choosePush}
      />
      {problem.value && (
        <p class="warning" role="alert">
          {problemText(problem.value)}
        </p>
      )}
    </Section>
  );
}
