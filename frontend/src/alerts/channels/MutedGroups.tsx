import type { MutedGroups as Muted } from "../../net/types.gen";
import { useAttempt } from "../../ui/controls/attempt";
import { Switch } from "../../ui/controls/Switch";
import { WhenFetched } from "../../ui/feedback/Notice";
import { useFetched } from "../../ui/fetched";
import { Section } from "../../ui/Section";
import { channelsApi } from "./api";
import { t } from "./texts/en.ftl";

const GROUPS: Muted["muted"] = ["turns", "plans", "reminders", "nudges", "results", "invitations"];

/** The switches for what a player wants to hear of. */
export function MutedGroups() {
  const fetched = useFetched(channelsApi.muted);
  const { attempt } = useAttempt();
  const save = (muted: Muted["muted"]) => attempt(() => channelsApi.mute({ muted }).then(fetched.refresh));
  return (
    <Section title={t("tellMe")} class="panel">
      <p class="hint">{t("tellMeHint")}</p>
      <WhenFetched fetched={fetched}>
        {({ muted }) => (
          <div>
            {GROUPS.map((group) => (
              <Switch
                key={group}
                label={t(`group-${group}`)}
                checked={!muted.includes(group)}
                onChange={(on) => save(on ? muted.filter((each) => each !== group) : [...muted, group])}
              />
            ))}
          </div>
        )}
      </WhenFetched>
    </Section>
  );
}
